// The study's classifier finds the differences that are there, and no others.

using System;
using System.Collections.Generic;
using System.Linq;
using TestKit;

namespace Thymos.Sample.Tests
{
    internal static class ClassifierTests
    {
        [Test]
        private static void ItReachesTheBestPossibleAccuracyHoweverRareAClassIs()
        {
            // Two uniform ranges that half overlap allow 75%.
            Check.Near(0.75, Accuracy(Samples(1, 4000, dice => new[] { dice.Next() }), Samples(2, 600, dice => new[] { dice.Next() + 0.5 })), 0.03);
        }

        [Test]
        private static void ItSeesADifferenceThatOnlyTwoFiguresTogetherShow()
        {
            static double[] Along(double x, double gap) => new[] { x, x + gap, 7 };
            Check.Near(1, Accuracy(Samples(1, 200, dice => Along(dice.Next(), 0)), Samples(2, 200, dice => Along(dice.Next(), 0.05))), 0.01);
        }

        [Test]
        private static void ItIsTestedOnOtherMatchesThanItLearnedFrom()
        {
            // With a figure for every few samples it would name its own lessons nearly without fail.
            static double[] Noise(Dice dice) => Enumerable.Range(0, 40).Select(_ => dice.Next()).ToArray();
            Check.Near(0.25, Accuracy(Enumerable.Range(1, 4).Select(seed => Samples(seed, 40, Noise)).ToArray()), 0.1);
        }

        [Test]
        private static void TooFewSamplesGiveNoFigure()
        {
            Check.That(double.IsNaN(Accuracy(Samples(1, 100, dice => new[] { dice.Next() }), Samples(2, 9, dice => new[] { dice.Next() + 9 }))));
        }

        private static double Accuracy(params IEnumerable<(int, double[])>[] classes) => Classifier.Accuracy(classes);

        private static (int, double[])[] Samples(int seed, int count, Func<Dice, double[]> draw)
        {
            var dice = new Dice((ulong)seed);
            return Enumerable.Range(0, count).Select(match => (match, draw(dice))).ToArray();
        }
    }
}
