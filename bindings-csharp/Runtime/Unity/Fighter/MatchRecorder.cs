#nullable enable
using System;
using System.Globalization;
using System.IO;
using UnityEngine;

namespace Thymos.Unity
{
    /// <summary>
    /// Writes matches, and the profile that played them, for <c>thymos fight</c>. Each has a file of its own, unless the
    /// profile carries things from one to the next: a replay then needs them all. A fault ends the recording, not the game.
    /// </summary>
    internal sealed class MatchRecorder
    {
        private LogFile? file;
        private MatchLogWriter? log;
        private AiOptions? baseline;

        // The folder and the profile's text with which the next match would join this file.
        private (string, string)? joinsIf;

        public string? Path { get; private set; }

        public bool IsInMatch { get; private set; }

        public static string MakeFolder(string folder) => Directory.CreateDirectory(System.IO.Path.Combine(Application.persistentDataPath, folder)).FullName;

        public static string FileName(string name) => new(Array.ConvertAll(name.ToCharArray(), c => char.IsLetterOrDigit(c) ? c : '-'));

        public static bool IsFileError(Exception exception)
        {
            return exception is IOException or UnauthorizedAccessException or ArgumentException or NotSupportedException;
        }

        public void BeginMatch(string folder, string fighterName, Profile profile, string opponent)
        {
            try
            {
                if (joinsIf != (folder, profile.Text) || !File.Exists(Path))
                {
                    Start(folder, fighterName, profile);
                }
                log!.BeginMatch(opponent);
                IsInMatch = true;
            }
            catch (Exception exception) when (IsFileError(exception))
            {
                Abort(exception);
            }
        }

        /// <param name="hostBaseline">Null while the game has set none, so that a replay follows its profile's.</param>
        public void Write(in Observation observation, in MatchContext context, in AiOptions? hostBaseline, bool beginsRound)
        {
            if (!IsInMatch)
            {
                return;
            }
            try
            {
                if (beginsRound)
                {
                    log!.BeginRound();
                }
                if (hostBaseline is AiOptions set && baseline != set)
                {
                    log!.SetBaseline(set);
                    baseline = set;
                }
                log!.WriteWith(observation, context);
            }
            catch (Exception exception) when (IsFileError(exception))
            {
                Abort(exception);
            }
        }

        public void AddEvent(string belief)
        {
            try
            {
                if (IsInMatch)
                {
                    log!.AddEvent(belief);
                }
            }
            catch (ArgumentException exception)
            {
                Abort(exception);
            }
        }

        public void EndRound(RoundResult result)
        {
            try
            {
                if (IsInMatch)
                {
                    log!.EndRound(result);
                }
            }
            catch (Exception exception) when (IsFileError(exception))
            {
                Abort(exception);
            }
        }

        /// <summary>Completes and closes the file, which the next match may open again.</summary>
        public void EndMatch()
        {
            if (!IsInMatch)
            {
                return;
            }
            try
            {
                if (joinsIf == null)
                {
                    Drop();
                }
                else
                {
                    log!.EndRound(RoundResult.Abandoned);
                    file!.Rest();
                }
                IsInMatch = false;
                Debug.Log($"Thymos: recorded a match. See it with: thymos fight \"{Path}\" --profile \"{ProfileBeside(Path!)}\" --report match.html");
            }
            catch (Exception exception) when (IsFileError(exception))
            {
                Abort(exception);
            }
        }

        /// <summary>Lets no later match join this file.</summary>
        public void StartAfresh()
        {
            joinsIf = null;
            if (!IsInMatch)
            {
                Drop();
            }
        }

        private static string ProfileBeside(string log) => System.IO.Path.ChangeExtension(log, ".thymos");

        private static string UnusedPath(string folder, string fighterName)
        {
            string stem = DateTime.Now.ToString("yyyy-MM-dd-HHmmss-", CultureInfo.InvariantCulture) + FileName(fighterName);
            string path = System.IO.Path.Combine(folder, stem + ".csv");
            for (int copy = 2; File.Exists(path); copy++)
            {
                path = System.IO.Path.Combine(folder, FormattableString.Invariant($"{stem}-{copy}.csv"));
            }
            return path;
        }

        private void Start(string folder, string fighterName, Profile profile)
        {
            Drop();
            string path = UnusedPath(MakeFolder(folder), fighterName);
            File.WriteAllText(ProfileBeside(path), profile.Text);
            file = new LogFile(path);
            log = new MatchLogWriter(file, profile.UsesContext ? LogColumns.All : LogColumns.WithBaseline);
            (Path, joinsIf) = (path, profile.UsesContext ? (folder, profile.Text) : null);
        }

        private void Drop()
        {
            MatchLogWriter? dropped = log;
            (log, file, baseline, joinsIf, IsInMatch) = (null, null, null, null, false);
            dropped?.Dispose();
        }

        private void Abort(Exception cause)
        {
            Debug.LogError($"Thymos: this match is not being recorded. {cause.Message}");
            try
            {
                Drop();
            }
            catch (Exception exception) when (IsFileError(exception))
            {
                // Closing flushes, and so meets the error that was just reported.
            }
        }
    }
}
