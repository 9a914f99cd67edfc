// The installer's check knows every member of UFE that the adapter uses, and says what is wrong with each.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using System.Text.RegularExpressions;
using TestKit;
using Thymos.Editor;

namespace Thymos.Ufe.Tests
{
    public static class MemberTests
    {
        private const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance | BindingFlags.DeclaredOnly;

        private static readonly Assembly Program = typeof(UFE).Assembly;

        private static readonly Dictionary<short, OpCode> Instructions =
            typeof(OpCodes).GetFields().Select(field => (OpCode)field.GetValue(null)).ToDictionary(code => code.Value);

        [Test]
        public static void TheCheckKnowsEveryMemberThatTheAdapterUses()
        {
            UfeApi ufe = Replacing();
            Check.SequenceEqual(Array.Empty<string>(), ufe.Lacks(UfeNeeds.With(UfeNeeds.TraitsOf(Replacing()))));
            HashSet<string> known = ufe.Found.SelectMany(Allowed).ToHashSet();
            string[] used = CompiledUses().Concat(NamedInSource()).Distinct().ToArray();

            // One of each kind, so that a reader that finds nothing cannot pass.
            string[] samples = { "UFE.GetCPU", "UFE.add_OnHit", "set AIRule.reactions", "SubStates.Stunned", "AIRule" };
            Check.That(samples.All(used.Contains), string.Join(" ", used));
            Check.SequenceEqual(Array.Empty<string>(), used.Where(use => !known.Contains(use)), "add these to Editor/Ufe/UfeNeeds.cs");
        }

        [Test]
        public static void EachFaultIsNamed()
        {
            UfeApi ufe = Replacing(("AIReactionParameters", typeof(ModifiedSwitches)), ("AIEngine", null));
            string[] lacks = ufe.Lacks(UfeNeeds.With(UfeNeeds.TraitsOf(ufe))).ToArray();
            foreach (string fault in new[]
            {
                "AIReactionParameters.inputWhenDown is of type System.Int32, where the adapter needs bool",
                "AIReactionParameters.inputWhenBlocking cannot be set",
                "AIReactionParameters.inputWhenStunned is missing",
                "AIReactionParameters.attackWhenEnemyIsDown is missing",
                "AIReactionParameters.attackWhenEnemyIsBlocking is missing",
                "the type AIEngine is missing",
            })
            {
                Check.That(lacks.Contains(fault), $"{fault}, among: {string.Join("; ", lacks)}");
            }
        }

        [Test]
        public static void EachTraitIsFoundApartFromTheOthers()
        {
            UfeApi ufe = Replacing(("UFE", typeof(UfeBetweenVersions)));
            string[] traits = UfeNeeds.TraitsOf(ufe);
            Check.That(traits.Contains("CAPITAL_PAUSED") && !traits.Contains("CAPITAL_CONNECTED") && !traits.Contains("OWN_CLOCK"), string.Join(" ", traits));
            Check.Contains("a shape of its own", UfeInstaller.Describe(traits));
        }

        private static UfeApi Replacing(params (string Name, Type? Type)[] changes)
        {
            return new UfeApi(name => changes.Any(change => name == change.Name || name == "UFE3D." + change.Name)
                ? changes.First(change => name.EndsWith(change.Name, StringComparison.Ordinal)).Type
                : Program.GetType(name));
        }

        private static bool IsUfes(Type? type) => type?.Assembly == Program && type.Namespace is null or "UFE3D" or "FPLibrary" && type.IsVisible;

        private static string NameOf(MemberInfo member) => member is Type ? member.Name : $"{member.DeclaringType!.Name}.{member.Name}";

        private static IEnumerable<string> Allowed((MemberInfo Member, bool IsSet) found)
        {
            MemberInfo?[] members = found.Member switch
            {
                PropertyInfo property => new MemberInfo?[] { property.GetMethod, found.IsSet ? property.SetMethod : null },
                EventInfo announcement => new[] { announcement.AddMethod, announcement.RemoveMethod },
                MethodInfo { Name: "Invoke" } invoke => invoke.DeclaringType!.GetConstructors(),
                _ => new[] { found.Member },
            };
            return members.OfType<MemberInfo>().Select(member => (found.IsSet && member is FieldInfo ? "set " : "") + NameOf(member));
        }

        /// <summary>Walks the adapter's instructions, its lambdas' too.</summary>
        private static IEnumerable<string> CompiledUses()
        {
            IEnumerable<MethodBase> methods = Program.GetTypes().Where(type => type.Namespace == "Thymos.Ufe")
                .SelectMany(type => type.GetMembers(Declared)).OfType<MethodBase>();
            foreach (MethodBase method in methods)
            {
                byte[] body = method.GetMethodBody()?.GetILAsByteArray() ?? Array.Empty<byte>();
                for (int at = 0; at < body.Length;)
                {
                    OpCode code = Instructions[body[at] == 0xfe ? unchecked((short)(0xfe00 | body[at + 1])) : body[at]];
                    at += code.Size;
                    if (code.OperandType is OperandType.InlineField or OperandType.InlineMethod)
                    {
                        MemberInfo member = Program.ManifestModule.ResolveMember(
                            BitConverter.ToInt32(body, at), method.DeclaringType!.GetGenericArguments(), method.IsGenericMethod ? method.GetGenericArguments() : null);
                        if (IsUfes(member.DeclaringType))
                        {
                            yield return (code == OpCodes.Stfld || code == OpCodes.Stsfld ? "set " : "") + NameOf(member);
                        }
                    }
                    at += code.OperandType switch
                    {
                        OperandType.InlineNone => 0,
                        OperandType.ShortInlineBrTarget or OperandType.ShortInlineI or OperandType.ShortInlineVar => 1,
                        OperandType.InlineVar => 2,
                        OperandType.InlineI8 or OperandType.InlineR => 8,
                        OperandType.InlineSwitch => 4 + (4 * BitConverter.ToInt32(body, at)),
                        _ => 4,
                    };
                }
            }
        }

        /// <summary>The names of types and of enums' values, which leave no trace among the instructions.</summary>
        private static IEnumerable<string> NamedInSource()
        {
            string source = string.Concat(Directory.GetFiles(Repo.Path("bindings-csharp/Samples~/UfeAdapter"), "*.cs").Select(File.ReadAllText));
            source = Regex.Replace(source, "\"[^\"\n]*\"|//.*", "");
            return Program.GetTypes().Where(IsUfes).SelectMany(type =>
                Regex.Matches(source, type.IsEnum ? $@"\b{type.Name}\b(\.\w+)?" : $@"\b{type.Name}\b").Select(match => match.Value));
        }

#pragma warning disable CS0649, CA1822 // These are only looked at.
        private sealed class ModifiedSwitches
        {
            public static bool attackWhenEnemyIsDown;
            public int inputWhenDown;
            internal bool inputWhenStunned;

            [Obsolete("Gone.", error: true)]
            public bool attackWhenEnemyIsBlocking;

            public bool inputWhenBlocking => true;
        }

        private static class UfeBetweenVersions
        {
            public static bool isConnected;
            public static long currentFrame;

            public static bool IsPaused() => false;
        }
    }
}
