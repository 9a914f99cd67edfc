// All 11 options reach UFE's AI, through private copies, and are taken back without a trace.
using System;
using System.Collections.Generic;
using System.Linq;
using TestKit;
using Thymos.Unity;
using UFE3D;
using UfeDoubles;
using UnityDoubles;
using static Thymos.Ufe.Tests.Arena;
using static Thymos.Unity.Tests.Scene;

namespace Thymos.Ufe.Tests
{
    public static class OptionTests
    {
        [Test]
        public static void EachOptionReachesTheAiInWholeMatches()
        {
            using var arena = new Arena();

            // Touchy switches, so that three short matches turn all five.
            arena.Adapter.defaultPersonality.profile = Extending("[steadiness]\nswitch_at = 0.1\nswitch_back_at = 0.05");
            var seen = new HashSet<(AiOption, double)>();
            Array.ForEach(arena.Rival.aiInstructionsSet, set => ((AIInfo)set.aiInfo).aiRules = Array.Empty<AIRule>());
            foreach ((int, int) lives in new[] { (400, 4000), (1000, 1000), (40000, 200) })
            {
                // An easy win, a fair fight and a certain loss.
                (arena.Hero.lifePoints, arena.Rival.lifePoints) = lives;
                arena.Begin(isRealFight: true);
                arena.FinishMatch(() =>
                {
                    if (Game.IsFighting)
                    {
                        double[] play = Play.Of(Ai);
                        AiOption? waiting = Cpu.currentMove != null ? AiOption.BehaviorStyle : null;
                        Play.CheckSame(Play.Of(arena.Fighter.Options), play, $"frame {UFE.Frame}", except: waiting);
                        seen.UnionWith(Play.Options.Select(option => (option, play[(int)option])));
                    }
                });
            }
            foreach (AiOption option in Play.Options)
            {
                Check.That(seen.Count(value => value.Item1 == option) > 1, $"{option} changed in play");
            }
            Check.Equal(0, Ai.SwapsInMidMove);
        }

        [Test]
        public static void SharedAssetsAreNeverWritten()
        {
            using var arena = new Arena(AIDifficultyLevel.Hard);
            AIDifficultySettings difficulty = UFE.GetAIDifficulty();
            string Describe() => Serializer.Describe(difficulty) + string.Concat(arena.Rival.aiInstructionsSet.Select(set => Serializer.Describe(set.aiInfo)));
            string before = Describe();
            arena.Begin(isRealFight: true);
            arena.Run(20);
            Check.Equal(before, Describe());
            Check.That(arena.Rival.aiInstructionsSet.All(set => set.aiInfo != Ai.GetAIInformation()), "the AI runs a copy");
        }

        [Test]
        public static void PaddingIsBakedOnlyWhenItsFrameCountChanges()
        {
            using var arena = new Arena();
            arena.Begin(isRealFight: true);
            (int bakes, int padding, int changes) = (Ai.Bakes, Ai.Padding, 0);
            arena.Run(15, () =>
            {
                changes += Ai.Padding != padding ? 1 : 0;
                padding = Ai.Padding;
            });
            Check.That(changes > 0);
            Check.Equal(changes, Ai.Bakes - bakes);
        }

        [Test]
        public static void AStyleSwapWaitsForTheMoveToEnd()
        {
            using var arena = new Arena();
            arena.Begin();
            Cpu.Perform("Taunt");
            arena.Fighter.HoldEmotion(Emotion.Anger, 1);
            arena.Run(5, () => Cpu.Perform("Taunt"));
            Check.That(arena.Fighter.Options.BehaviorStyle > Style.Balanced);
            Check.Equal(AIBehavior.Balanced, Ai.Flavor, "in mid-move");
            arena.RunUntil(() => Cpu.currentMove == null);
            Check.Equal(AIBehavior.Aggressive, Ai.Flavor);
            Check.Equal(0, Ai.SwapsInMidMove);
        }

        [Test]
        public static void AMissingStyleFallsBackToTheNearest()
        {
            (AIBehavior[] Has, AIBehavior Angry, AIBehavior Afraid)[] cases =
            {
                (new[] { AIBehavior.Any }, AIBehavior.Any, AIBehavior.Any),
                (new[] { AIBehavior.Balanced, AIBehavior.Aggressive }, AIBehavior.Aggressive, AIBehavior.Balanced),
                (new[] { AIBehavior.Any, AIBehavior.Defensive }, AIBehavior.Any, AIBehavior.Defensive),
            };
            foreach ((AIBehavior[] has, AIBehavior angry, AIBehavior afraid) in cases)
            {
                using var arena = new Arena();
                arena.Begin(Demo.Character("Plain", has));
                arena.Feel(Emotion.Anger);
                Check.Equal(angry, Ai.Flavor);
                arena.Feel(Emotion.Fear, Emotion.FearsConfirmed);
                Check.Equal(afraid, Ai.Flavor);
            }
        }

        [Test]
        public static void UfesOwnSwapBecomesTheBaselineAndIsNotFoughtOver()
        {
            using var arena = new Arena();
            UFE.config.roundOptions.hasTimer = false;
            arena.Begin();
            arena.Feel();
            (Cpu.Life, Human.Guard, arena.Game.AisThink) = (200, ControlsScript.Defence.OutOfReach, true);
            arena.Run(1);
            Check.Equal(Style.Aggressive, arena.Fighter.Baseline.BehaviorStyle);

            // The calmer assets hold the very rule that made UFE leave them.
            arena.Feel(Emotion.Fear, Emotion.FearsConfirmed);
            arena.Run(10);
            Check.That(Ai.Flavor < AIBehavior.Aggressive, "fear has its way");
            Check.Equal(1, Ai.SwapsByRule);
        }

        [Test]
        public static void ARoundResetIsNoticedWhicheverHandlerRunsFirst()
        {
            foreach (bool ufeIsLast in new[] { false, true })
            {
                using var arena = new Arena();
                Ai.enabled = !ufeIsLast;
                Ai.enabled = true;
                arena.Begin();
                arena.Feel(Emotion.Anger);
                arena.KnockOut(Cpu);
                arena.Feel(Emotion.Anger);
                Check.Equal(AIBehavior.Aggressive, Ai.Flavor);
                Play.CheckSame(Play.Of(arena.Fighter.Options), Play.Of(Ai), "in round 2");
            }
        }

        [Test]
        public static void AnAssetThatTheGameLoadsInMidFightIsRespected()
        {
            using var arena = new Arena();
            arena.Begin();
            var phaseTwo = (AIInfo)Demo.Character("Boss", AIBehavior.VeryAggressive).aiInstructionsSet[0].aiInfo;
            phaseTwo.advancedOptions.aggressiveness = 1;
            Ai.SetAIInformation(phaseTwo);
            arena.Run(1);
            Check.Equal(AIBehavior.VeryAggressive, Ai.Flavor);
            Check.Near(1, Ai.AttackShare, what: "a value beyond UFE's slider");
            arena.Adapter.enabled = false;
            Check.That(Ai.GetAIInformation() == phaseTwo);
        }

        [Test]
        public static void DisablingRestoresEverything()
        {
            Action<Arena>[] ways = { arena => arena.Adapter.enabled = false, arena => arena.Fighter.enabled = false, arena => UFE.Connected = true };
            foreach (Action<Arena> switchOff in ways)
            {
                using var arena = new Arena(AIDifficultyLevel.Easy, hasEmotions: false);
                arena.Begin();
                (double[] play, AIInfo asset, AIDifficultySettings difficulty) = (Play.Of(Ai), Ai.GetAIInformation(), UFE.GetAIDifficulty());
                arena.Adapter.enabled = true;
                arena.Run(0.1);
                arena.Feel(Emotion.Fear, Emotion.FearsConfirmed, Emotion.Hope);
                Check.That(Ai.Padding != play[1] && Ai.Flavor != AIBehavior.Balanced, "there is something to restore");

                switchOff(arena);
                arena.Run(0.1);
                Play.CheckSame(play, Play.Of(Ai), "afterwards");
                Check.That(Ai.GetAIInformation() == asset && UFE.GetAIDifficulty() == difficulty);
                arena.Adapter.enabled = false;
                arena.Run(0.1);
                Check.Equal(6, Engine.Alive<AIInfo>().Length, "the two characters' assets, and no copies");
            }
        }

        [Test]
        public static void AListenerMayDisableTheAdapter()
        {
            using var arena = new Arena();
            AIDifficultySettings difficulty = UFE.GetAIDifficulty();
            arena.Begin(isRealFight: true);
            arena.Fighter.DominantEmotionChanged.AddListener(_ => arena.Adapter.enabled = false);
            arena.RunUntil(() => !arena.Adapter.enabled);
            Check.That(UFE.GetAIDifficulty() == difficulty && Ai.GetAIInformation() == arena.Rival.aiInstructionsSet[1].aiInfo);
        }

        [Test]
        public static void LeavingPlayModeRestoresTheConfigAsset()
        {
            AIDifficultySettings difficulty;
            Fighter native;
            using (var arena = new Arena())
            {
                difficulty = UFE.GetAIDifficulty();
                arena.Begin();
                native = arena.Fighter.Fighter!;
                Check.That(UFE.GetAIDifficulty() != difficulty);
            }
            Check.That(UFE.GetAIDifficulty() == difficulty);
            Check.Throws<ObjectDisposedException>(() => native.BeginRound());
        }

        [Test]
        public static void AFrameAllocatesNothing()
        {
            CheckThatNoFrameAllocates("default");
            CheckThatNoFrameAllocates("rival");
        }

        private static void CheckThatNoFrameAllocates(string profile)
        {
            using var arena = new Arena(AIDifficultyLevel.Hard);
            CpuPersonality personality = arena.Adapter.defaultPersonality;
            personality.profile = new ProfileChoice(ThymosProfile.Create("Custom", $"extends = '{profile}'" + BeliefTests.OwnBeliefs));
            personality.moveBeliefs.Add(new MoveBelief { moveName = "Taunt", belief = "taunt" });
            personality.parriesBelief = "parry";
            arena.Begin(isRealFight: true);
            arena.FinishMatch();

            arena.Begin(isRealFight: true);
            (int work, int measured) = (Ai.Bakes + Ai.Swaps, 0);
            arena.FinishMatch(() =>
            {
                if (work == Ai.Bakes + Ai.Swaps)
                {
                    Check.Equal(0, arena.FrameBytes, $"bytes in frame {UFE.Frame}");
                    measured++;
                }
                work = Ai.Bakes + Ai.Swaps;
            });
            Check.That(measured > 1000);
        }
    }
}
