// The menu installs the very source that these tests compile, for the version that it finds or is told, and removes it.
using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using System.Text.RegularExpressions;
using TestKit;
using Thymos.Editor;
using Thymos.Unity.Tests;
using UnityDoubles;
using UnityEngine;

namespace Thymos.Ufe.Tests
{
    public static class InstallerTests
    {
        private const string Menu = "Tools/Thymos/Install UFE Adapter/UFE ";
        private const string Detect = "Tools/Thymos/Install UFE Adapter/Detect";
        private const string Uninstall = "Tools/Thymos/Uninstall";
        private const string Copy = "Assets/ThymosUfeAdapter/";

#if THYMOS_UFE_1_6
        private const string Version = "1.6", Symbol = "THYMOS_UFE_1_6";
#elif THYMOS_UFE_1_8
        private const string Version = "1.8", Symbol = "THYMOS_UFE_1_8";
#elif THYMOS_UFE_2_4A
        private const string Version = "2.4a", Symbol = "THYMOS_UFE_2_4A";
#elif THYMOS_UFE_2_4B
        private const string Version = "2.4b", Symbol = "THYMOS_UFE_2_4B";
#elif THYMOS_UFE_2_6
        private const string Version = "2.6", Symbol = "THYMOS_UFE_2_6";
#endif

        [Test]
        public static void TheMenuCopiesTheSourceAndDefinesTheVersion()
        {
            using var scene = new Scene();
            Project.Choose(Menu + Version);
            foreach (string source in Directory.GetFiles(Repo.Path("bindings-csharp/Samples~/UfeAdapter")))
            {
                string name = Path.GetFileName(source);
                string define = name == "UfeVersion.cs" ? $"#define {Symbol}\n" : "";
                Check.Equal(define + File.ReadAllText(source), Project.Read("Assets/ThymosUfeAdapter/" + name));
            }
        }

        [Test]
        public static void AnotherChoiceReplacesTheAdapterWhereverItIsNow()
        {
            using var scene = new Scene();
            Project.Choose(Menu + Version);
            Directory.Move(Path.Combine(Application.dataPath, "ThymosUfeAdapter"), Path.Combine(Application.dataPath, "Moved"));
            Project.Cancelling(() => Project.Choose(Menu + "1.8"));
            Check.Contains($"#define {Symbol}\n#nullable", Project.Read("Assets/Moved/UfeVersion.cs"));

            Project.Choose(Menu + "2.6");
            Check.Contains("#define THYMOS_UFE_2_6\n#nullable", Project.Read("Assets/Moved/UfeVersion.cs"));
            Check.Equal("Moved", Path.GetFileName(Directory.GetDirectories(Application.dataPath).Single()));
        }

        [Test]
        public static void DetectingFindsTheTraitsThatThisVersionCompilesWith()
        {
            using var scene = new Scene();
            Project.Choose(Detect);
            Check.Contains("the shape of " + Version, Engine.Console.Single().Text);

            string source = File.ReadAllText(Repo.Path("bindings-csharp/Samples~/UfeAdapter/UfeVersion.cs"));
            string traits = string.Concat(Regex.Matches(source, $@"#if .*{Symbol}.*\n((#define .*\n)+)").Select(block => block.Groups[1].Value));
            Check.Equal($"#define THYMOS_UFE_DETECTED\n{traits}{source}", Project.Read(Copy + "UfeVersion.cs"));
        }

        [Test]
        public static void NothingIsCopiedIfTheGameHidesATypeOfUfes()
        {
            using var scene = new Scene();
            var game = AssemblyBuilder.DefineDynamicAssembly(new AssemblyName("Assembly-CSharp"), AssemblyBuilderAccess.Run);
            game.DefineDynamicModule("Game").DefineType("GameMode", TypeAttributes.Public, typeof(MonoBehaviour)).CreateType();
            Project.AddScripts(game);

            Project.Choose(Detect);
            Scene.TakeProblem("was not installed", "GameMode.NetworkGame is missing");
            Check.Equal(0, Directory.GetFileSystemEntries(Application.dataPath).Length);
            Check.That(UfeFinding() is { IsFault: true } finding && finding.Text.Contains("GameMode.NetworkGame is missing", StringComparison.Ordinal));
        }

        [Test]
        public static void AWrongVersionNeedsConsentAndIsThenReported()
        {
            using var scene = new Scene();
            string wrong = Menu + (Version.StartsWith('1') ? "2.6" : "1.8");
            Project.Cancelling(() => Project.Choose(wrong));
            Check.Equal(0, Directory.GetFileSystemEntries(Application.dataPath).Length);

            Project.Choose(wrong);
            Check.That(UfeFinding().IsFault);
            Check.Contains("is for another version", UfeFinding().Text);
        }

        [Test]
        public static void TheCheckFollowsAnInstallation()
        {
            using var scene = new Scene();
            Check.Contains($"it has the shape of {Version}, and all that the adapter uses", UfeFinding().Text);

            // The right version asks nothing, so a dialog would have cancelled it.
            Project.Cancelling(() => Project.Choose(Menu + Version));
            string file = Path.Combine(Engine.ProjectFolder, Copy, "AiDriver.cs");
            File.WriteAllText(file, File.ReadAllText(file).Replace("\n", "\r\n", StringComparison.Ordinal));
            Check.Equal($"it has the shape of {Version}, and the adapter is in Assets/ThymosUfeAdapter.", UfeFinding().Text);

            File.AppendAllText(file, "// An edit.");
            Check.Contains("These differ from the package's: AiDriver.cs.", UfeFinding().Text);
            Check.That(!UfeFinding().IsFault);
        }

        [Test]
        public static void UninstallingRemovesTheAdapterAndNothingElse()
        {
            using var scene = new Scene();
            Project.Choose(Detect);
            Project.Cancelling(() => Project.Choose(Uninstall));
            Check.Contains("class AiDriver", Project.Read(Copy + "AiDriver.cs"));
            Project.Choose(Uninstall);
            Check.Equal(0, Directory.GetFileSystemEntries(Application.dataPath).Length);

            Project.Choose(Detect);
            File.WriteAllText(Path.Combine(Engine.ProjectFolder, Copy, "Mine.cs"), "");
            Project.Choose(Uninstall);
            Check.Equal("Mine.cs", Path.GetFileName(Directory.GetFiles(Application.dataPath, "*", SearchOption.AllDirectories).Single()));

            Project.Choose(Uninstall);
            Check.Contains("is not installed", Engine.Console[^1].Text);
        }

        private static Finding UfeFinding() => SetUpCheck.Parts.Single(part => part.Name == "UFE").Look();
    }
}
