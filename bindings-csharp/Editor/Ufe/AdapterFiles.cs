#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEditor.Compilation;

namespace Thymos.Editor
{
    /// <summary>
    /// The UFE adapter's source, which is copied into Assets, where it can see UFE in any edition. Its symbols are
    /// defined in the copy: a scripting define would have to be set again for every build target.
    /// </summary>
    internal static class AdapterFiles
    {
        public const string DefaultFolder = "Assets/ThymosUfeAdapter";

        private const string VersionFile = "UfeVersion.cs";
        private const string Define = "#define THYMOS_UFE_";

        /// <summary>Where the copy is now, if there is one: the user may have moved it.</summary>
        public static string? InstalledFolder
        {
            get
            {
                const string Key = "guid: ";
                string guid = File.ReadLines(Path.Combine(Source, VersionFile + ".meta")).First(line => line.StartsWith(Key, StringComparison.Ordinal));
                string path = AssetDatabase.GUIDToAssetPath(guid.Substring(Key.Length));
                return path.Length > 0 && File.Exists(FileUtil.GetPhysicalPath(path)) ? path.Substring(0, path.LastIndexOf('/')) : null;
            }
        }

        private static string Source
        {
            get
            {
                string assembly = FileUtil.GetPhysicalPath(CompilationPipeline.GetAssemblyDefinitionFilePathFromAssemblyName("Thymos.Editor"));
                return Path.Combine(Path.GetDirectoryName(assembly), "..", "Samples~", "UfeAdapter");
            }
        }

        private static IEnumerable<string> Scripts => Directory.GetFiles(Source, "*.cs").Select(file => Path.GetFileName(file));

        /// <param name="symbols">Without their prefix, THYMOS_UFE_.</param>
        public static void CopyTo(string folder, IEnumerable<string> symbols)
        {
            Directory.CreateDirectory(FileUtil.GetPhysicalPath(folder));
            foreach (string file in Directory.GetFiles(Source))
            {
                string name = Path.GetFileName(file);
                string defines = name == VersionFile ? string.Concat(symbols.Select(symbol => $"{Define}{symbol}\n")) : "";
                File.WriteAllText(FileUtil.GetPhysicalPath($"{folder}/{name}"), defines + File.ReadAllText(file));
            }
            AssetDatabase.Refresh();
        }

        /// <summary>Leaves any file of the user's own, and then the folder too. Returns the files that would not go.</summary>
        public static string[] RemoveFrom(string folder)
        {
            string[] stuck = Scripts.Select(name => $"{folder}/{name}")
                .Where(path => File.Exists(FileUtil.GetPhysicalPath(path)) && !AssetDatabase.MoveAssetToTrash(path))
                .ToArray();
            if (folder != "Assets" && !Directory.EnumerateFileSystemEntries(FileUtil.GetPhysicalPath(folder)).Any())
            {
                AssetDatabase.MoveAssetToTrash(folder);
            }
            AssetDatabase.Refresh();
            return stuck;
        }

        public static string[] SymbolsIn(string folder)
        {
            return Lines(folder, VersionFile).TakeWhile(IsDefine).Select(line => line.Substring(Define.Length)).ToArray();
        }

        /// <summary>The copy's scripts that are missing, edited or from another release.</summary>
        public static string[] ChangedIn(string folder)
        {
            return Scripts.Where(name => !Lines(folder, name).SkipWhile(IsDefine).SequenceEqual(File.ReadLines(Path.Combine(Source, name))))
                .OrderBy(name => name, StringComparer.Ordinal)
                .ToArray();
        }

        private static bool IsDefine(string line) => line.StartsWith(Define, StringComparison.Ordinal);

        // By lines, since version control may have changed their ends.
        private static string[] Lines(string folder, string name)
        {
            string path = FileUtil.GetPhysicalPath($"{folder}/{name}");
            return File.Exists(path) ? File.ReadAllLines(path) : Array.Empty<string>();
        }
    }
}
