#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor;

namespace Thymos.Editor
{
    /// <summary>
    /// Asks by reflection whether the project's UFE has a member, so that no source is copied that would not compile.
    /// A need is written <c>Type.member.method(int).[].{one other}: kind</c>, where <c>[]</c> is an array's element.
    /// The kind is a type, or <c>any</c>, <c>number</c> (casts to double), <c>player</c> (has a playerNum) or
    /// <c>maybe T</c> (can hold a T). It begins with <c>set</c> if the adapter assigns the member.
    /// </summary>
    internal sealed class UfeApi
    {
        private const string GameAssembly = "Assembly-CSharp";
        private const BindingFlags Visible = BindingFlags.Public | BindingFlags.FlattenHierarchy;

        private static readonly string[] Landmarks = { "UFE", "ControlsScript", "RuleBasedAI", "AIInfo", "MoveInfo" };

        /// <summary>Each converts by itself to those after it.</summary>
        private static readonly Type[] Numbers = { typeof(int), typeof(long), typeof(float), typeof(double) };

        private static readonly Dictionary<string, Type> Keywords = new()
        {
            ["bool"] = typeof(bool),
            ["int"] = typeof(int),
            ["long"] = typeof(long),
            ["float"] = typeof(float),
            ["double"] = typeof(double),
            ["Object"] = typeof(UnityEngine.Object),
        };

        private readonly Func<string, Type?> findByFullName;

        public UfeApi(Func<string, Type?> findByFullName) => this.findByFullName = findByFullName;

        public bool IsPresent => Find("ControlsScript") != null && Find("UFE") != null;

        public bool HasFuzzyAi => Find("RuleBasedAI") != null;

        /// <summary>Each type and member that has been found, and whether it had to be assignable.</summary>
        public HashSet<(MemberInfo Member, bool IsSet)> Found { get; } = new();

        /// <summary>UFE as a script in Assets sees it. The game's own types come first, since they hide UFE's.</summary>
        public static UfeApi InProject()
        {
            Assembly[] assemblies = TypeCache.GetTypesDerivedFrom<UnityEngine.Object>()
                .GroupBy(type => type.Assembly)
                .Where(types => IsGame(types.Key) || types.Any(type => Landmarks.Contains(type.Name) && type.Namespace is null or "UFE3D"))
                .Select(types => types.Key)
                .OrderByDescending(IsGame)
                .ToArray();
            return new UfeApi(name => assemblies.Select(assembly => assembly.GetType(name)).FirstOrDefault(type => type != null));

            static bool IsGame(Assembly assembly) => assembly.GetName().Name == GameAssembly;
        }

        /// <summary>A sentence for each thing that is missing or of another kind.</summary>
        public IEnumerable<string> Lacks(IEnumerable<string> needs)
        {
            return needs.Select(need => need.Split(": "))
                .SelectMany(need => Paths(need[0]).Select(path => Fault(path, need[1])))
                .OfType<string>()
                .Distinct();
        }

        private static IEnumerable<string> Paths(string path)
        {
            string[] parts = path.TrimEnd('}').Split('{');
            return parts.Length == 1 ? parts : parts[1].Split(' ').Select(last => parts[0] + last);
        }

        private static bool CanSet(MemberInfo member)
        {
            return member is FieldInfo { IsInitOnly: false, IsLiteral: false } or PropertyInfo { SetMethod: { IsPublic: true } };
        }

        private static Type? TypeOf(MemberInfo? member) => member switch
        {
            Type nested => nested,
            FieldInfo field => field.FieldType,
            PropertyInfo { GetMethod: { IsPublic: true } } property => property.PropertyType,
            EventInfo announcement => announcement.EventHandlerType,
            MethodInfo method => method.ReturnType,
            _ => null,
        };

        private string? Fault(string path, string kind)
        {
            string[] steps = path.Split('.');
            MemberInfo? member = Find(steps[0]);
            if (member == null)
            {
                return $"the type {steps[0]} is missing";
            }
            Type type = (Type)member;
            for (int i = 1; i < steps.Length; i++)
            {
                member = steps[i] == "[]" ? type.GetElementType() : Member(type, steps[i], isStatic: i == 1 && (steps[0] == "UFE" || type.IsEnum));
                if (TypeOf(member) is not Type next)
                {
                    return $"{string.Join(".", steps, 0, i + 1)} is missing";
                }
                type = next;
            }

            bool isSet = kind.StartsWith("set ", StringComparison.Ordinal);
            kind = isSet ? kind.Substring("set ".Length) : kind;
            Found.Add((member!, isSet));
            return isSet && !CanSet(member!) ? $"{path} cannot be set"
                : Fits(type, kind, isSet) ? null
                : $"{path} is of type {type.FullName}, where the adapter needs {kind}";
        }

        /// <summary>As C# reads a name under <c>using UFE3D;</c>.</summary>
        private Type? Find(string name)
        {
            if (Keywords.TryGetValue(name, out Type? keyword))
            {
                return keyword;
            }
            name = name.Replace('.', '+');
            Type? type = findByFullName(name) ?? findByFullName("UFE3D." + name);
            if (type != null)
            {
                Found.Add((type, false));
            }
            return type;
        }

        private MemberInfo? Member(Type owner, string step, bool isStatic)
        {
            string[] parts = step.TrimEnd(')').Split('(');
            string[]? arguments = parts.ElementAtOrDefault(1)?.Split(", ", StringSplitOptions.RemoveEmptyEntries);
            MemberInfo[] members = owner.GetMember(parts[0], Visible | (isStatic ? BindingFlags.Static : BindingFlags.Instance))
                .Where(member => member.GetCustomAttribute<ObsoleteAttribute>() is not { IsError: true })
                .Where(member => member is MethodInfo method ? arguments != null && Takes(method, arguments) : arguments == null)
                .ToArray();
            Found.UnionWith(members.Select(member => (member, false)));
            return members.FirstOrDefault();
        }

        private bool Takes(MethodInfo method, string[] arguments)
        {
            ParameterInfo[] parameters = method.GetParameters();
            bool isHandler = method.DeclaringType!.IsSubclassOf(typeof(Delegate));
            return parameters.Length >= arguments.Length
                && parameters.Skip(arguments.Length).All(extra => extra.IsOptional && !isHandler)
                && arguments.Select((kind, i) => Fits(parameters[i].ParameterType, isHandler ? kind : "maybe " + kind)).All(fits => fits);
        }

        private bool Fits(Type type, string kind, bool exactly = false)
        {
            if (kind.EndsWith("[]", StringComparison.Ordinal))
            {
                return type.IsArray && Fits(type.GetElementType()!, kind.Substring(0, kind.Length - 2), exactly);
            }
            if (kind.StartsWith("maybe ", StringComparison.Ordinal))
            {
                return type.IsAssignableFrom(Find(kind.Substring("maybe ".Length)));
            }
            return kind switch
            {
                "any" => true,
                "player" => TypeOf(Member(type, "playerNum", isStatic: false)) == typeof(int),
                "number" => Numbers.Contains(type) || CastsToDouble(type),
                _ => Find(kind) is Type wanted && (type == wanted || (!exactly && Widens(type, wanted))),
            };

            static bool Widens(Type from, Type to)
            {
                return to.IsAssignableFrom(from) || (Numbers.Contains(from) && Array.IndexOf(Numbers, from) < Array.IndexOf(Numbers, to));
            }
        }

        private bool CastsToDouble(Type type)
        {
            MethodInfo[] casts = type.GetMethods(Visible | BindingFlags.Static)
                .Where(method => method.Name is "op_Explicit" or "op_Implicit" && Numbers.Contains(method.ReturnType))
                .ToArray();
            Found.UnionWith(casts.Select(cast => ((MemberInfo)cast, false)));
            return casts.Length > 0;
        }
    }
}
