#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Thymos.Editor
{
    /// <summary>The menu items that install and remove the UFE adapter. One that would not compile would stop the whole game.</summary>
    internal static class UfeInstaller
    {
        /// <summary>The item that suits every version, as a message names it.</summary>
        public const string DetectItem = "Tools > Thymos > Install UFE Adapter > Detect Version";

        private const string Menu = "Tools/Thymos/Install UFE Adapter/";

        /// <summary>The traits that each version's symbol stands for in UfeVersion.cs.</summary>
        private static readonly Dictionary<string, string[]> Versions = new()
        {
            ["1_6"] = Array.Empty<string>(),
            ["1_8"] = new[] { "HIT_CONFIRMS" },
            ["2_4A"] = new[] { "HIT_CONFIRMS", "LIFE_ON_PLAYER", "FIXED_POINT_TIMER", "OWN_CLOCK" },
            ["2_4B"] = new[] { "HIT_CONFIRMS", "LIFE_ON_PLAYER", "FIXED_POINT_TIMER", "OWN_CLOCK", "HIT_ARGUMENT" },
            ["2_6"] = new[] { "HIT_CONFIRMS", "LIFE_ON_PLAYER", "FIXED_POINT_TIMER", "OWN_CLOCK", "HIT_ARGUMENT", "CAPITAL_PAUSED", "CAPITAL_CONNECTED" },
        };

        /// <summary>The traits that these symbols of UfeVersion.cs turn on.</summary>
        public static IEnumerable<string> TraitsOf(IEnumerable<string> symbols)
        {
            return symbols.SelectMany(symbol => Versions.TryGetValue(symbol, out string[]? traits) ? traits : new[] { symbol });
        }

        /// <summary>Such as "the shape of 2.4a", for a message.</summary>
        public static string Describe(string[] traits)
        {
            string? version = Versions.FirstOrDefault(known => known.Value.SequenceEqual(traits)).Key;
            return version != null ? "the shape of " + version.Replace('_', '.').ToLowerInvariant() : $"a shape of its own ({string.Join(", ", traits)})";
        }

        [MenuItem(Menu + "Detect Version", false, 1)]
        private static void InstallDetected()
        {
            if (UfeWithFuzzyAi() is not UfeApi ufe)
            {
                return;
            }
            string[] traits = UfeNeeds.TraitsOf(ufe);
            string[] lacks = ufe.Lacks(UfeNeeds.With(traits)).ToArray();
            if (lacks.Length > 0)
            {
                Debug.LogError("Thymos: the UFE adapter was not installed, as it would not compile against this project's UFE:\n- "
                    + string.Join("\n- ", lacks) + "\nNothing was changed. Tools > Thymos > Check Set-up gives a report to send with a bug.");
                return;
            }
            Install(traits.Prepend("DETECTED"), $"this UFE, which has {Describe(traits)},");
        }

        [MenuItem(Menu + "UFE 1.6")]
        private static void Install16() => InstallVersion("1.6");

        [MenuItem(Menu + "UFE 1.8")]
        private static void Install18() => InstallVersion("1.8");

        [MenuItem(Menu + "UFE 2.4a (2021 to 2022)")]
        private static void Install24a() => InstallVersion("2.4a");

        [MenuItem(Menu + "UFE 2.4b (from 2023)")]
        private static void Install24b() => InstallVersion("2.4b");

        [MenuItem(Menu + "UFE 2.6")]
        private static void Install26() => InstallVersion("2.6");

        [MenuItem("Tools/Thymos/Uninstall UFE Adapter", false, 2)]
        private static void Uninstall()
        {
            if (AdapterFiles.InstalledFolder is not string folder)
            {
                Debug.Log("Thymos: the UFE adapter is not installed.");
            }
            else if (EditorUtility.DisplayDialog("Thymos", $"Move the adapter's scripts in {folder} to the trash? A Thymos UFE Adapter component "
                + "then shows as a missing script, until you remove it or install again.", "Uninstall", "Cancel"))
            {
                string[] stuck = AdapterFiles.RemoveFrom(folder);
                if (stuck.Length > 0)
                {
                    Debug.LogError($"Thymos: could not remove {string.Join(", ", stuck)}. Delete them by hand: they do not compile alone.");
                    return;
                }
                Debug.Log($"Thymos: removed the UFE adapter from {folder}.");
            }
        }

        // The user may overrule the check here, in case it is the check that is wrong.
        private static void InstallVersion(string version)
        {
            const int MostShown = 8;
            if (UfeWithFuzzyAi() is not UfeApi ufe)
            {
                return;
            }
            string symbol = version.Replace('.', '_').ToUpperInvariant();
            string[] lacks = ufe.Lacks(UfeNeeds.With(Versions[symbol])).Take(MostShown).ToArray();
            if (lacks.Length == 0 || EditorUtility.DisplayDialog("Thymos", $"The adapter for UFE {version} is unlikely to compile here:\n- "
                + $"{string.Join("\n- ", lacks)}\nTry {DetectItem}.", "Install anyway", "Cancel"))
            {
                Install(new[] { symbol }, "UFE " + version);
            }
        }

        private static UfeApi? UfeWithFuzzyAi()
        {
            UfeApi ufe = UfeApi.InProject();
            if (ufe.HasFuzzyAi)
            {
                return ufe;
            }
            Debug.LogError("Thymos: the UFE adapter was not installed, as this project has no Fuzzy AI (no class RuleBasedAI). "
                + "It is an add-on to UFE 1, and not part of UFE Lite. Compile errors also hide it: mend those first.");
            return null;
        }

        private static void Install(IEnumerable<string> symbols, string target)
        {
            string folder = AdapterFiles.InstalledFolder ?? AdapterFiles.DefaultFolder;
            if (Directory.Exists(FileUtil.GetPhysicalPath(folder))
                && !EditorUtility.DisplayDialog("Thymos", $"Replace the adapter in {folder}? Any edits to its source are lost.", "Replace", "Cancel"))
            {
                return;
            }
            AdapterFiles.CopyTo(folder, symbols);
            Debug.Log($"Thymos: installed the adapter for {target} in {folder}. Add the component Thymos UFE Adapter to an object in UFE's scene.");
        }
    }
}
