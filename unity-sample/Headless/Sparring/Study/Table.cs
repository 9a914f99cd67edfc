using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using static System.FormattableString;

namespace Thymos.Sample
{
    /// <summary>A Markdown table, lined up so that a terminal shows it well too.</summary>
    internal sealed class Table
    {
        private readonly List<string[]> rows = new();
        private readonly int labels;

        /// <summary>The first <paramref name="labels"/> columns are words, and the rest figures.</summary>
        public Table(int labels, params string[] header)
        {
            this.labels = labels;
            rows.Add(header);
        }

        public static string Figure(Estimate estimate, double scale) => Cell(estimate, scale, "0.0");

        public static string Change(Estimate estimate, double scale) => Cell(estimate, scale, "+0.0;-0.0;0.0");

        public static string Number(double value, string format = "0") =>
            double.IsNaN(value) ? "too few" : value.ToString(format, CultureInfo.InvariantCulture);

        public static string Percent(double share) => Number(100 * share);

        public void Add(params string[] row) => rows.Add(row);

        public void Write(TextWriter output, string? title = null)
        {
            int[] widths = rows[0].Select((_, column) => rows.Max(row => row[column].Length)).ToArray();
            string[] rule = widths.Select(width => new string('-', width)).ToArray();
            output.WriteLine();
            if (title != null)
            {
                output.WriteLine(title);
                output.WriteLine();
            }

            foreach (string[] row in rows.Take(1).Append(rule).Concat(rows.Skip(1)))
            {
                IEnumerable<string> cells = row.Select((cell, column) => column < labels ? cell.PadRight(widths[column]) : cell.PadLeft(widths[column]));
                output.WriteLine($"| {string.Join(" | ", cells)} |");
            }
        }

        // Plain ASCII: Windows consoles and redirected output garble a real plus-minus sign.
        private static string Cell(Estimate estimate, double scale, string format) =>
            double.IsNaN(estimate.Value) ? "never" : Number(scale * estimate.Value, format) + Invariant($" +-{scale * estimate.Margin:0.0}");
    }
}
