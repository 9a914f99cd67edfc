#nullable enable
using System;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using Thymos.Unity;
using UnityEditor;
using UnityEngine;

namespace Thymos.Editor
{
    /// <summary>Tools > Thymos > Check Set-up. It changes nothing in the project.</summary>
    internal static class SetUpCheck
    {
        /// <summary>The Test Runner's Edit Mode tests run these too.</summary>
        public static readonly (string Name, Func<Finding> Look)[] Parts =
        {
            ("Library", Library),
            ("Known match", Match),
            ("Plug-in", PluginCheck.ForActiveTarget),
            ("UFE", Ufe),
        };

        [MenuItem("Tools/Thymos/Check Set-up", false, 0)]
        private static void Run()
        {
            var report = new StringBuilder($"Unity {Application.unityVersion} on {SystemInfo.operatingSystem}, {RuntimeInformation.ProcessArchitecture}");
            int faults = 0;
            foreach ((string name, Func<Finding> look) in Parts)
            {
                Finding finding = Guarded(look);
                faults += finding.IsFault ? 1 : 0;
                report.Append(finding.IsFault ? "\n[FAILED] " : "\n[ok] ").Append(name).Append(": ").Append(finding.Text);
            }

            string verdict = faults == 0 ? "Thymos set-up: all checks passed." : $"Thymos set-up: {faults} of {Parts.Length} checks failed.";
            string text = $"{verdict}\n{report}";
            if (faults == 0)
            {
                Debug.Log(text);
            }
            else
            {
                Debug.LogError(text);
            }
            if (EditorUtility.DisplayDialog("Thymos", verdict + " The report is in the Console.", "Copy report", "Close"))
            {
                GUIUtility.systemCopyBuffer = text;
            }
        }

        // One part's failure must not cost the report the others.
        private static Finding Guarded(Func<Finding> look)
        {
            try
            {
                return look();
            }
            catch (Exception exception)
            {
                return Finding.Fault(exception is ThymosException ? exception.Message : exception.ToString());
            }
        }

        private static Finding Library() => Finding.Fine($"thymos_native {ThymosLibrary.Version} is loaded.");

        private static Finding Match()
        {
            ulong checksum = KnownMatch.Play();
            return checksum == KnownMatch.Checksum
                ? Finding.Fine($"its checksum is {checksum:x16}, as on every platform.")
                : Finding.Fault($"its checksum is {checksum:x16}, and should be {KnownMatch.Checksum:x16}. If you have just updated Thymos, "
                    + "restart Unity. Otherwise please report this.");
        }

        private static Finding Ufe()
        {
            UfeApi ufe = UfeApi.InProject();
            string? folder = AdapterFiles.InstalledFolder;
            if (!ufe.HasFuzzyAi)
            {
                string found = ufe.IsPresent ? "it has no Fuzzy AI, which the adapter needs." : "not found; only the adapter needs it.";
                return folder == null ? Finding.Fine(found)
                    : Finding.Fault($"{found} The adapter in {folder} cannot compile: choose Tools > Thymos > Uninstall UFE Adapter.");
            }

            string[] traits = UfeNeeds.TraitsOf(ufe);
            string shape = $"it has {UfeInstaller.Describe(traits)}";
            string[] lacks = ufe.Lacks(UfeNeeds.With(traits)).ToArray();
            if (lacks.Length > 0)
            {
                return Finding.Fault($"{shape}, but the adapter cannot use it: {string.Join("; ", lacks)}.");
            }
            if (folder == null)
            {
                return Finding.Fine($"{shape}, and all that the adapter uses. To install that, choose {UfeInstaller.DetectItem}.");
            }

            string[] symbols = AdapterFiles.SymbolsIn(folder);
            if (symbols.Length > 0 && ufe.Lacks(UfeNeeds.With(UfeInstaller.TraitsOf(symbols))).Any())
            {
                return Finding.Fault($"{shape}, but the adapter in {folder} is for another version. Choose {UfeInstaller.DetectItem}.");
            }
            string[] changed = AdapterFiles.ChangedIn(folder);
            return Finding.Fine($"{shape}, and the adapter is in {folder}." + (changed.Length == 0 ? ""
                : $" These differ from the package's: {string.Join(", ", changed)}. Unless you edited them, choose {UfeInstaller.DetectItem}."));
        }
    }
}
