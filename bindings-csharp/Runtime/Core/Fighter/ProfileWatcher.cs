#nullable enable
using System;
using System.IO;
using Thymos.Native;
using static Thymos.Native.Library;
using static Thymos.Native.NativeMethods;

namespace Thymos
{
    /// <summary>Follows a profile file that <c>thymos studio</c> or an editor saves while the game runs.</summary>
    public sealed unsafe class ProfileWatcher : IDisposable
    {
        private const double SecondsBetweenLooks = 0.25;

        // Some disks keep a file's time to two seconds, so a second save can leave it as it was.
        private const int ReadsAfterAChange = 12;

        private readonly Handle<ThymosProfileWatcher> _handle;
        private readonly FileInfo _file;
        private (DateTime Written, long Length) _stamp;
        private double _lookedAt = double.NegativeInfinity;
        private int _readsDue;

        /// <summary>Watches this file, which need not exist yet. What it holds now counts as a new version.</summary>
        public ProfileWatcher(string path)
        {
            _file = new FileInfo(path);
            Require();
            ThymosProfileWatcher* watcher;
            Check(thymos_profile_watcher_new(&watcher));
            _handle = new(watcher, nameof(ProfileWatcher), pointer => thymos_profile_watcher_free((ThymosProfileWatcher*)pointer));
        }

        /// <summary>The file's full path.</summary>
        public string Path => _file.FullName;

        /// <summary>
        /// Call it on every frame, with the seconds of any clock that runs during a pause. Within about half a second
        /// of a save it returns the new profile, for the caller to set and dispose; otherwise null. It throws a
        /// <see cref="ThymosException"/> once for each version that is broken, empty or may not be read.
        /// </summary>
        public Profile? Poll(double now)
        {
            using var watcher = _handle.Change();
            if (Math.Abs(now - _lookedAt) < SecondsBetweenLooks)
            {
                return null;
            }
            _lookedAt = now;
            if (ReadIfDue() is not byte[] bytes)
            {
                return null;
            }
            ThymosProfile* profile;
            fixed (byte* file = bytes)
            {
                Check(thymos_profile_watcher_offer(watcher, file, (UIntPtr)bytes.Length, now, &profile));
            }
            return profile == null ? null : new Profile(profile);
        }

        /// <summary>Frees the native watcher.</summary>
        public void Dispose() => _handle.Dispose();

        private byte[]? ReadIfDue()
        {
            try
            {
                _file.Refresh();
                if (!_file.Exists)
                {
                    return null;
                }
                if (_stamp != (_file.LastWriteTimeUtc, _file.Length))
                {
                    (_stamp, _readsDue) = ((_file.LastWriteTimeUtc, _file.Length), ReadsAfterAChange);
                }
                return _readsDue > 0 ? Read() : null;
            }
            catch (IOException)
            {
                // Whoever is saving it has it locked, or is replacing it. The next look tries again.
                return null;
            }
            catch (UnauthorizedAccessException exception)
            {
                bool isNews = _readsDue > 0;
                _readsDue = 0;
                return isNews ? throw new ThymosException(Status.InvalidFile, exception.Message, cause: exception) : null;
            }
        }

        private byte[] Read()
        {
            // Shared in every way, so that a save on Windows never fails because the game is looking.
            using var reader = new BinaryReader(_file.Open(FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete));
            byte[] bytes = reader.ReadBytes((int)Math.Min(reader.BaseStream.Length, Limits.MaxFileBytes + 1));
            _readsDue--;
            return bytes;
        }
    }
}
