using System;
using System.IO;
using static System.FormattableString;

namespace Thymos.Sample
{
    /// <summary>
    /// A log of one match after another, so that a replay knows what the fighter remembered of the earlier ones.
    /// A disk error ends the log, not the game.
    /// </summary>
    internal sealed class Recording : IDisposable
    {
        private readonly string folder;
        private readonly TextWriter output;
        private StreamWriter? file;
        private MatchLogWriter? log;

        public Recording(string folder, TextWriter output) => (this.folder, this.output) = (folder, output);

        public string? Problem { get; private set; }

        /// <summary>Starts a file, finishes it, or leaves it as it is.</summary>
        public void Switch(bool isOn)
        {
            Problem = null;
            if (!isOn)
            {
                Dispose();
            }
            else if (log == null)
            {
                Guard(Open);
            }
        }

        public void Write(Action<MatchLogWriter> write)
        {
            if (log is MatchLogWriter open && !Guard(() => write(open)))
            {
                Dispose();
            }
        }

        public void Dispose()
        {
            Guard(() => log?.Dispose());
            Guard(() => file?.Dispose());
            (log, file) = (null, null);
        }

        private void Open()
        {
            Directory.CreateDirectory(folder);
            string path = Path.Combine(folder, Invariant($"{DateTime.Now:yyyy-MM-dd-HHmmss-fff}.csv"));
            file = new StreamWriter(new FileStream(path, FileMode.CreateNew, FileAccess.Write, FileShare.Read));
            log = new MatchLogWriter(file, LogColumns.All);
            output.WriteLine($"Logging to {path}");
        }

        private bool Guard(Action action)
        {
            try
            {
                action();
                return true;
            }
            catch (Exception exception) when (exception is IOException or UnauthorizedAccessException)
            {
                Problem = $"Not logging: {exception.Message}";
                return false;
            }
        }
    }
}
