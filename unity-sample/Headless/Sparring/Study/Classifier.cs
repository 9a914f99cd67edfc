using System;
using System.Collections.Generic;
using System.Linq;

namespace Thymos.Sample
{
    /// <summary>Fisher's linear discriminant: it names the class whose mean is nearest, allowing for how the figures vary together.</summary>
    public sealed class Classifier
    {
        /// <summary>With fewer samples of a class to learn from or to test on, no figure is given.</summary>
        public const int FewestSamples = 5;

        // Keeps figures that add up to 1, or never vary, from making the spread singular.
        private const double Ridge = 1e-3;

        private readonly double[][] weights;
        private readonly double[] offsets;

        private Classifier(double[][][] classes)
        {
            int size = classes[0][0].Length;
            double[][] means = classes.Select(rows => Enumerable.Range(0, size).Select(i => rows.Average(row => row[i])).ToArray()).ToArray();
            var spread = new double[size, size];
            foreach ((double[][] rows, double[] mean) in classes.Zip(means, (rows, mean) => (rows, mean)))
            {
                foreach (double[] row in rows)
                {
                    for (int cell = 0; cell < size * size; cell++)
                    {
                        int i = Math.DivRem(cell, size, out int j);
                        spread[i, j] += (row[i] - mean[i]) * (row[j] - mean[j]) / rows.Length;
                    }
                }
            }

            for (int i = 0; i < size; i++)
            {
                spread[i, i] = (spread[i, i] * (1 + Ridge)) + 1e-12;
            }

            weights = means.Select(mean => Solve(spread, mean)).ToArray();
            offsets = weights.Zip(means, (weight, mean) => Dot(weight, mean) / 2).ToArray();
        }

        /// <summary>
        /// The share of samples named rightly, averaged over the classes, so that chance is 1 in their number however
        /// rare one is. Odd matches are judged by what even ones taught, and the reverse. NaN if samples are too few.
        /// </summary>
        public static double Accuracy(IEnumerable<IEnumerable<(int Match, double[] Figures)>> classes)
        {
            ILookup<int, double[]>[] halved = classes.Select(samples => samples.ToLookup(sample => sample.Match % 2, sample => sample.Figures)).ToArray();
            if (halved.Any(halves => Math.Min(halves[0].Count(), halves[1].Count()) < FewestSamples))
            {
                return double.NaN;
            }

            return Enumerable.Range(0, 2).Average(half =>
            {
                var classifier = new Classifier(halved.Select(halves => halves[1 - half].ToArray()).ToArray());
                return halved.Select((halves, truth) => halves[half].Average(row => classifier.Name(row) == truth ? 1.0 : 0)).Average();
            });
        }

        private static double Dot(double[] left, double[] right) => left.Zip(right, (a, b) => a * b).Sum();

        // Gauss-Jordan elimination. A spread is positive definite, so it needs no pivoting.
        private static double[] Solve(double[,] matrix, double[] target)
        {
            var rows = (double[,])matrix.Clone();
            double[] answer = target.ToArray();
            for (int pivot = 0; pivot < answer.Length; pivot++)
            {
                foreach (int row in Enumerable.Range(0, answer.Length).Where(row => row != pivot))
                {
                    double factor = rows[row, pivot] / rows[pivot, pivot];
                    answer[row] -= factor * answer[pivot];
                    for (int column = pivot; column < answer.Length; column++)
                    {
                        rows[row, column] -= factor * rows[pivot, column];
                    }
                }
            }

            return answer.Select((value, i) => value / rows[i, i]).ToArray();
        }

        private int Name(double[] figures) =>
            Enumerable.Range(0, weights.Length).OrderByDescending(i => Dot(weights[i], figures) - offsets[i]).First();
    }
}
