#nullable enable
using System;
using Thymos.Unity;
using UnityEngine;

namespace Thymos.Sample
{
    /// <summary>The playable fight. It adds itself to whatever scene is open when Play begins.</summary>
    public sealed class FightGame : MonoBehaviour
    {
        private const int FramesBeforeRound = 75;
        private const int FramesAfterRound = 150;

        // After a hitch the fight slows down rather than jumping ahead.
        private const double MostFramesOwed = 6;

        private readonly KeyboardPlayer player = new KeyboardPlayer();
        private Painter painter = null!;
        private Menu menu = null!;
        private double framesOwed;
        private int pause;

        public IControls Controls { get; set; } = new InputManagerControls();

        /// <summary>The AI's feelings. Select this object during Play to tune them in the Inspector.</summary>
        public ThymosFighter Fighter { get; private set; } = null!;

        public Match Match { get; private set; } = null!;

        /// <summary>Starts a match, with a calm opponent.</summary>
        public void NewMatch(ulong seed)
        {
            Fighter.EndMatch();
            Match = new Match(player, new ComponentMind(Fighter), new StandInAi(new Dice(seed)));
            BeginRound();
        }

        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.AfterSceneLoad)]
        private static void AddToScene()
        {
            var root = new GameObject("Thymos Fight");
            root.AddComponent<ThymosFighter>();
            root.AddComponent<FightGame>();

            // IMGUI needs no camera, but the Game view covers itself with a notice when there is none.
            if (Camera.allCamerasCount == 0)
            {
                root.AddComponent<Camera>();
            }
        }

        // Not Awake: when scripts reload during Play, Unity drops plain objects and sends only OnEnable.
        private void OnEnable()
        {
#if ENABLE_INPUT_SYSTEM && INPUT_SYSTEM_PACKAGE
            Controls = new InputSystemControls();
#endif
            useGUILayout = false;
            Fighter = GetComponent<ThymosFighter>();
            painter = new Painter();
            menu = new Menu(Fighter, NewMatch);
            NewMatch();
        }

        private void Update()
        {
            menu.Read(Controls);
            player.Read(Controls);
            framesOwed = Math.Min(framesOwed + (Time.deltaTime * Match.FramesPerSecond), MostFramesOwed);
            for (; framesOwed >= 1; framesOwed--)
            {
                Step();
            }
        }

        private void OnGUI()
        {
            painter.Clear();
            RingView.Draw(painter, Match, isStarting: Match.IsFighting && pause > 0);
            MindView.Draw(painter, Fighter);
            menu.Draw(painter);
        }

        private void NewMatch() => NewMatch((ulong)DateTime.UtcNow.Ticks);

        private void BeginRound()
        {
            Match.BeginRound();
            pause = FramesBeforeRound;
        }

        private void Step()
        {
            if (!Match.IsFighting)
            {
                Match.Step();
                if (!Match.IsOver && --pause == 0)
                {
                    BeginRound();
                }
            }
            else if (pause > 0)
            {
                pause--;
                player.DropPresses();
            }
            else
            {
                Match.Step();
                pause = Match.IsFighting ? 0 : FramesAfterRound;
                if (Match.IsOver)
                {
                    Fighter.EndMatch();
                }
            }
        }
    }
}
