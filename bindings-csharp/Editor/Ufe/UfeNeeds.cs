#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace Thymos.Editor
{
    /// <summary>
    /// Every member of UFE that the adapter's source uses, in the notation of <see cref="UfeApi"/>. A test reads the
    /// compiled adapter, and fails if it uses one that is not here.
    /// </summary>
    internal static class UfeNeeds
    {
        private static readonly string[] Common =
        {
            "UFE.gameRunning: bool",
            "UFE.gameMode: GameMode",
            "UFE.GetCPU(int): bool",
            "UFE.GetControlsScript(int): ControlsScript",
            "UFE.GetController(int).cpuController: maybe RuleBasedAI",
            "UFE.GetTimer(): number",
            "UFE.config.{lockInputs lockMovements}: bool",
            "UFE.config.roundOptions.hasTimer: bool",
            "UFE.config.aiOptions.engine: AIEngine",
            "UFE.config.aiOptions.selectedDifficulty: set AIDifficultySettings",

            "UFE.{OnHit OnBlock OnParry}: UFE.HitHandler",
            "UFE.OnGameBegin: UFE.GameBeginHandler",
            "UFE.OnRoundBegins: UFE.IntHandler",
            "UFE.OnTimeOver: UFE.TimeOverHandler",
            "UFE.{OnRoundEnds OnGameEnds}: UFE.GameEndsHandler",
            "UFE.GameBeginHandler.Invoke(any, any, any): any",
            "UFE.IntHandler.Invoke(any): any",
            "UFE.TimeOverHandler.Invoke(): any",
            "UFE.GameEndsHandler.Invoke(player, any): any",

            "ControlsScript.myInfo: Object",
            "ControlsScript.myInfo.lifePoints: double",
            "ControlsScript.myInfo.aiInstructionsSet: AIInstructionsSet[]",
            "ControlsScript.currentMove: MoveInfo",
            "ControlsScript.currentState: PossibleStates",
            "ControlsScript.currentSubState: SubStates",
            "MoveInfo: Object",
            "MoveInfo.hits: Hit[]",
            "MoveInfo.projectiles: any[]",
            "Hit.hitConfirmType: HitConfirmType",
            "Hit.throwMove: MoveInfo",

            "RuleBasedAI.GetAIInformation(): AIInfo",
            "RuleBasedAI.SetAIInformation(AIInfo): any",
            "AIInstructionsSet.aiInfo: maybe AIInfo",
            "AIInstructionsSet.behavior: AIBehavior",
            "AIInfo: Object",
            "AIInfo.advancedOptions: AIAdvancedOptions",
            "AIInfo.aiRules: set AIRule[]",
            "AIRule.reactions: set any[]",
            "AIRule.reactions.[].reactionType: AIReactionType",
            "AIAdvancedOptions.{timeBetweenDecisions timeBetweenActions aggressiveness ruleCompliance comboEfficiency}: set float",
            "AIAdvancedOptions.{movementDuration buttonSequenceInterval}: set any",
            "AIAdvancedOptions.reactionParameters: AIReactionParameters",
            "AIReactionParameters.{inputWhenDown inputWhenBlocking inputWhenStunned}: set bool",
            "AIReactionParameters.{attackWhenEnemyIsDown attackWhenEnemyIsBlocking}: set bool",
            "AIDifficultySettings.Clone(): maybe AIDifficultySettings",
            "AIDifficultySettings.startupBehavior: AIBehavior",
            "AIDifficultySettings.{timeBetweenDecisions timeBetweenActions aggressiveness ruleCompliance comboEfficiency}: float",
            "AIDifficultySettings.{overrideTimeBetweenDecisions overrideTimeBetweenActions overrideAggressiveness}: set bool",
            "AIDifficultySettings.{overrideRuleCompliance overrideComboEfficiency}: set bool",

            "AIBehavior.Any: any",
            "AIEngine.FuzzyAI: any",
            "AIReactionType.ChangeBehavior: any",
            "GameMode.NetworkGame: any",
            "HitConfirmType.Throw: any",
            "PossibleStates.Down: any",
            "SubStates.{Stunned Blocking}: any",
        };

        /// <summary>Each way in which versions differ: its symbol in UfeVersion.cs, and what is used with and without it.</summary>
        private static readonly (string Symbol, string[] With, string[] Without)[] Traits =
        {
            ("HIT_CONFIRMS", new[] { "MoveInfo.{hitConfirmOnStrike hitConfirmOnBlock hitConfirmOnParry}: bool" }, Array.Empty<string>()),
            ("LIFE_ON_PLAYER", new[] { "ControlsScript.currentLifePoints: number" }, new[] { "ControlsScript.myInfo.currentLifePoints: number" }),
            ("FIXED_POINT_TIMER", new[] { "UFE.config.roundOptions._timer: number" }, new[] { "UFE.config.roundOptions.timer: number" }),
            ("OWN_CLOCK", new[] { "UFE.currentFrame: long", "UFE.fixedDeltaTime: number" }, Array.Empty<string>()),
            ("HIT_ARGUMENT", new[] { "UFE.HitHandler.Invoke(any, any, any, player): any" }, new[] { "UFE.HitHandler.Invoke(any, any, player): any" }),
            ("CAPITAL_PAUSED", new[] { "UFE.IsPaused(): bool" }, new[] { "UFE.isPaused(): bool" }),
            ("CAPITAL_CONNECTED", new[] { "UFE.IsConnected: bool" }, new[] { "UFE.isConnected: bool" }),
        };

        /// <summary>The traits that this UFE has.</summary>
        public static string[] TraitsOf(UfeApi ufe) => Traits.Where(trait => !ufe.Lacks(trait.With).Any()).Select(trait => trait.Symbol).ToArray();

        /// <summary>What the adapter uses when it is compiled with these traits.</summary>
        public static IEnumerable<string> With(IEnumerable<string> traits)
        {
            return Common.Concat(Traits.SelectMany(trait => traits.Contains(trait.Symbol) ? trait.With : trait.Without));
        }
    }
}
