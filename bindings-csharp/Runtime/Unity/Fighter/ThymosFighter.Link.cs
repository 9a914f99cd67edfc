#nullable enable
using System;
using System.IO;
using UnityEngine;

namespace Thymos.Unity
{
    // Recording, and the live link to `thymos studio`: a recording goes out, and a saved profile comes back.
    public sealed partial class ThymosFighter
    {
        private readonly MatchRecorder recorder = new();
        private bool recordingIsDue = true;
        private ProfileWatcher? watcher;

        // What LinkedProfilePath was when the link was opened, well or not; null while it is closed.
        [NonSerialized]
        private string? openedLink;

        /// <summary>Whether matches are written to files. A change takes effect at a match's first report.</summary>
        public bool RecordMatches
        {
            get => recordMatches;
            set => recordMatches = value;
        }

        /// <summary>Where recordings go. A relative path starts at <c>Application.persistentDataPath</c>.</summary>
        public string RecordingFolder
        {
            get => recordingFolder;
            set => recordingFolder = value;
        }

        /// <summary>The file of the latest recording, or null. It is complete after <see cref="EndMatch"/>.</summary>
        public string? RecordingPath => recorder.Path;

        /// <summary>
        /// Whether to record for <c>thymos studio</c> and play by the profile that it saves. It does nothing in a release build.
        /// </summary>
        public bool LiveLink
        {
            get => liveLink;
            set => liveLink = value;
        }

        /// <summary>
        /// The file that the live link follows, made from the profile if it is not there. A relative path starts at the
        /// recordings. If empty, it is the asset's own file in the Editor, and otherwise <c>Live/NAME.thymos</c>.
        /// </summary>
        public string LinkedProfilePath
        {
            get => linkedProfilePath;
            set => linkedProfilePath = value ?? "";
        }

        private bool IsLinked => liveLink && Debug.isDebugBuild;

        private void Record(in Observation observation, in MatchContext context)
        {
            if (recordingIsDue && (recordMatches || IsLinked))
            {
                using Profile played = Fighter!.GetProfile();
                recorder.BeginMatch(recordingFolder, name, played, Opponent);
            }
            else if (recordingIsDue)
            {
                recorder.StartAfresh();
            }
            recordingIsDue = false;
            recorder.Write(observation, context, hostBaseline, beginsRound: !roundHasReports);
        }

        private void FollowLink()
        {
            if (!IsLinked || Fighter == null)
            {
                CloseLink();
                return;
            }
            if (openedLink != linkedProfilePath)
            {
                OpenLink();
            }
            try
            {
                if (watcher?.Poll(Time.unscaledTimeAsDouble) is Profile saved)
                {
                    Adopt(saved);
                }
            }
            catch (ThymosException exception)
            {
                Error = exception.Message;
                Debug.LogError($"Thymos: \"{name}\" keeps its last good profile. {watcher!.Path}: {Error}", this);
            }
        }

        private void Adopt(Profile saved)
        {
            (Error, HasUnsavedTuning) = (null, false);
            if (saved.Text == LiveProfile!.Text)
            {
                saved.Dispose();
                return;
            }
            Use(saved);
            Refresh();
        }

        private void OpenLink()
        {
            CloseLink();
            openedLink = linkedProfilePath;
            recordingIsDue |= !recorder.IsInMatch;
            try
            {
                string folder = MatchRecorder.MakeFolder(recordingFolder);
                string file = Path.Combine(folder, linkedProfilePath.Length > 0
                    ? linkedProfilePath
                    : profile.AssetFile ?? Path.Combine("Live", MatchRecorder.FileName(profile.Name) + ".thymos"));
                if (!File.Exists(file))
                {
                    Directory.CreateDirectory(Path.GetDirectoryName(file));
                    File.WriteAllText(file, LiveProfile!.Text);
                }
                watcher = new ProfileWatcher(file);
                Debug.Log($"Thymos: \"{name}\" plays by a linked file. Tune it with: thymos studio \"{folder}\" --profile \"{watcher.Path}\"", this);
            }
            catch (Exception exception) when (MatchRecorder.IsFileError(exception))
            {
                Debug.LogError($"Thymos: \"{name}\" has no live link. {exception.Message}", this);
            }
        }

        private void CloseLink()
        {
            watcher?.Dispose();
            (watcher, openedLink) = (null, null);
        }
    }
}
