using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityEditor;

namespace UnityDoubles
{
    // The project's compiled scripts and its native plug-ins.
    public static partial class Project
    {
        private static readonly List<(string Folder, Assembly Assembly)> scripts = new();
        private static readonly List<(string Folder, PluginImporter Importer)> plugins = new();

        /// <summary>The running test program, and any that it has added in this session.</summary>
        internal static IEnumerable<Assembly> Scripts =>
            scripts.Where(it => it.Folder == Engine.ProjectFolder).Select(it => it.Assembly).Prepend(Assembly.GetEntryAssembly());

        internal static IEnumerable<PluginImporter> Plugins => plugins.Where(it => it.Folder == Engine.ProjectFolder).Select(it => it.Importer);

        public static void AddScripts(Assembly assembly) => scripts.Add((Engine.ProjectFolder, assembly));

        /// <param name="target">Null for Any Platform.</param>
        public static void AddPlugin(string path, BuildTarget? target, string cpu, int bytes = 5000)
        {
            string file = FileUtil.GetPhysicalPath(path);
            Directory.CreateDirectory(Path.GetDirectoryName(file));
            File.WriteAllBytes(file, new byte[bytes]);
            plugins.Add((Engine.ProjectFolder, new PluginImporter { assetPath = path, Target = target, Cpu = cpu }));
        }

        /// <summary>Runs a class's start-up methods, as after a compile.</summary>
        public static void Load(Type type)
        {
            MethodInfo[] methods = type.GetMethods(BindingFlags.Static | BindingFlags.NonPublic);
            Array.ForEach(Array.FindAll(methods, method => method.IsDefined(typeof(InitializeOnLoadMethodAttribute))), method => method.Invoke(null, null));
        }
    }
}
