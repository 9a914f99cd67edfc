#nullable enable
using System;
using System.IO;
using Thymos.Unity;
using UnityEngine;

namespace Thymos.Sample
{
    /// <summary>Runs the <see cref="Arcade"/> in Unity. It adds itself to whatever scene is open when Play begins.</summary>
    public sealed class FightGame : MonoBehaviour
    {
        private Painter painter = null!;

        /// <summary>Read in Update. IMGUI's own events get no input in a project that uses only the Input System package.</summary>
        public IControls Controls { get; set; } = new InputManagerControls();

        /// <summary>The AI's feelings. Select this object during Play to tune them in the Inspector.</summary>
        public ThymosFighter Fighter { get; private set; } = null!;

        public Arcade Arcade { get; private set; } = null!;

        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.AfterSceneLoad)]
        private static void AddToScene()
        {
            var root = new GameObject("Thymos Fight");
            root.AddComponent<ThymosFighter>().Profile = new ProfileChoice("rival");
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
            string answers = Path.Combine(Application.persistentDataPath, "blind-test.csv");
            Arcade = new Arcade(new ComponentRival(Fighter), answers, (ulong)DateTime.UtcNow.Ticks);
        }

        private void Update() => Arcade.Update(Controls, Time.deltaTime);

        private void OnGUI()
        {
            painter.Clear();
            Arcade.Draw(painter);
        }
    }
}
