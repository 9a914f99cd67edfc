#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using static System.FormattableString;
using static Thymos.Native.Buffers;

namespace Thymos
{
    public sealed partial class Gamygdala
    {
        /// <summary>One of Gamygdala.js's lists of emotions: an agent's own, or those toward one other.</summary>
        internal sealed class Feelings
        {
            private readonly Agent _agent;
            private readonly string? _toward;

            // One that has faded too far to show keeps its place, as in the JS, unless decay took it below 0.
            private readonly List<Thymos.Emotion> _order = new();

            public Feelings(Agent agent, string? toward) => (_agent, _toward) = (agent, toward);

            public static void Overwrite(
                World world, AgentId agent, Thymos.Emotion kind, double intensity, AgentId? toward = null)
            {
                // The first call only has a bad number refused before anything is lost.
                world.AddEmotion(agent, kind, (float)intensity, toward);
                world.AddEmotion(agent, kind, -Limits.MaxIntensity, toward);
                world.AddEmotion(agent, kind, (float)intensity, toward);
            }

            /// <summary>Gives an emotion the last place in the list, unless it has one.</summary>
            public void Place(Thymos.Emotion kind)
            {
                if (!_order.Contains(kind))
                {
                    _order.Add(kind);
                }
            }

            /// <summary>For after linear decay, which takes an emotion out of the list when it runs out.</summary>
            public void DropSpent(World world)
            {
                if (_order.Count == 0)
                {
                    return;
                }
                Span<float> intensities = stackalloc float[Emotions.Count];
                Read(world, Scale.Raw, intensities);
                for (int index = _order.Count - 1; index >= 0; index--)
                {
                    if (intensities[(int)_order[index]] == 0)
                    {
                        _order.RemoveAt(index);
                    }
                }
            }

            public double Get(Thymos.Emotion kind) => Read(_agent.Home.UpToDate(), kind);

            public void Set(Thymos.Emotion kind, double intensity)
            {
                Write(_agent.Home.UpToDate(), kind, intensity);
                Place(kind);
            }

            public void Add(Emotion emotion)
            {
                Thymos.Emotion kind = NotNull(emotion, nameof(emotion)).Kind;
                double added = emotion.intensity;
                World world = _agent.Home.UpToDate();
                Write(world, kind, Read(world, kind) + added);
                Place(kind);
            }

            /// <summary>The emotions that are felt, oldest first. Raw ones stay tied to this list.</summary>
            public Emotion[] List(Scale scale)
            {
                Span<float> intensities = stackalloc float[Emotions.Count];
                Read(_agent.Home.UpToDate(), scale, intensities);
                var felt = new List<Emotion>(_order.Count);
                foreach (Thymos.Emotion kind in _order)
                {
                    if (intensities[(int)kind] > 0)
                    {
                        felt.Add(new Emotion(kind, intensities[(int)kind], scale == Scale.Raw ? this : null));
                    }
                }
                return felt.ToArray();
            }

            public void Replace(IEnumerable<Emotion> emotions)
            {
                Emotion[] given = NotNull(emotions, nameof(emotions)).ToArray();
                double[] intensities = new double[Emotions.Count];
                foreach (Emotion emotion in given)
                {
                    intensities[(int)NotNull(emotion, nameof(emotions)).Kind] += emotion.intensity;
                }
                WriteAll(_agent.Home.UpToDate(), intensities);
                _order.Clear();
                _order.AddRange(given.Select(emotion => emotion.Kind).Distinct());
            }

            public void Fade(Gamygdala engine)
            {
                World world = _agent.Home.UpToDate();
                Span<float> intensities = stackalloc float[Emotions.Count];
                Read(world, Scale.Raw, intensities);
                for (int index = 0; index < _order.Count; index++)
                {
                    Thymos.Emotion kind = _order[index];
                    double left = engine.decayFunction(intensities[(int)kind]);
                    Write(world, kind, left);
                    if (left < 0 && _order.Remove(kind))
                    {
                        index--;
                    }
                }
                if (engine.SpendsEmotions)
                {
                    DropSpent(world);
                }
            }

            public void Print(Scale scale)
            {
                Emotion[] felt = List(scale);
                if (felt.Length > 0)
                {
                    string whose = _toward == null ? _agent.name : $"{_agent.name} toward {_toward}";
                    IEnumerable<string> words = felt.Select(it => Invariant($"{it.name} {it.intensity:0.######}"));
                    _agent.Home.Print($"{whose}: {string.Join(", ", words)}");
                }
            }

            private void WriteAll(World world, double[] intensities)
            {
                int bad = Array.FindIndex(intensities, it => !(Math.Abs(it) <= Limits.MaxIntensity));
                if (bad >= 0)
                {
                    throw new ThymosException(
                        Status.InvalidArgument,
                        Invariant($"the intensity of {((Thymos.Emotion)bad).Name()} cannot be {intensities[bad]}"));
                }
                for (int index = 0; index < Emotions.Count; index++)
                {
                    Write(world, (Thymos.Emotion)index, intensities[index]);
                }
            }

            private double Read(World world, Thymos.Emotion kind)
            {
                Span<float> intensities = stackalloc float[Emotions.Count];
                Read(world, Scale.Raw, intensities);
                return intensities[(int)kind];
            }

            private void Read(World world, Scale scale, Span<float> intensities)
            {
                if (_toward == null)
                {
                    world.GetEmotions(_agent.Id, scale, intensities);
                }
                else
                {
                    world.GetEmotionsToward(_agent.Id, _agent.Home.IdOf(_toward), scale, intensities);
                }
            }

            private void Write(World world, Thymos.Emotion kind, double intensity)
            {
                if (_toward != null)
                {
                    // The world adds to the agent's own emotion too, so that is put back.
                    float own = world.GetEmotion(_agent.Id, kind, Scale.Raw);
                    Overwrite(world, _agent.Id, kind, intensity, _agent.Home.IdOf(_toward));
                    intensity = own;
                }
                Overwrite(world, _agent.Id, kind, intensity);
            }
        }
    }
}
