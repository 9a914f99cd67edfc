#nullable enable
using System.Globalization;
using System.IO;
using System.Text;

namespace Thymos.Unity
{
    /// <summary>A file that is open only during a match, so that between matches it can be moved or opened by anyone.</summary>
    internal sealed class LogFile : TextWriter
    {
        private readonly string path;
        private StreamWriter? open;

        public LogFile(string path) : base(CultureInfo.InvariantCulture)
        {
            this.path = path;
            open = Open(FileMode.CreateNew);
        }

        public override Encoding Encoding => Encoding.UTF8;

        public override void Write(char value) => (open ??= Open(FileMode.Append)).Write(value);

        public override void Write(char[] buffer, int index, int count) => (open ??= Open(FileMode.Append)).Write(buffer, index, count);

        public override void Flush() => open?.Flush();

        public void Rest()
        {
            StreamWriter? closing = open;
            open = null;
            closing?.Dispose();
        }

        protected override void Dispose(bool disposing)
        {
            Rest();
            base.Dispose(disposing);
        }

        private StreamWriter Open(FileMode mode) => new(new FileStream(path, mode, FileAccess.Write, FileShare.Read));
    }
}
