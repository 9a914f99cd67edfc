// Prints all that another assembly can rely on in the package's assemblies, one fact to a line.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;

const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static
    | BindingFlags.Instance | BindingFlags.DeclaredOnly;

foreach (string assembly in new[] { "Thymos", "Thymos.Unity", "Thymos.Editor" })
{
    // The last is compiled together with the doubles of UnityEditor.
    IEnumerable<Type> types = Assembly.Load(assembly).GetExportedTypes()
        .Where(type => type.Namespace?.StartsWith("Thymos", StringComparison.Ordinal) == true);
    foreach (Type type in types)
    {
        foreach (string fact in OfType(type).Concat(type.GetMembers(Declared).SelectMany(OfMember)))
        {
            Console.WriteLine($"{type} {fact}");
        }
    }
}

static IEnumerable<string> OfType(Type type)
{
    yield return $"is in {type.Assembly.GetName().Name}";
    if (!type.IsSealed)
    {
        yield return "is not sealed";
    }
    if (type.IsInterface || (type.IsAbstract && type.GetConstructors(Declared).Any(IsVisible)))
    {
        yield return $"leaves {type.GetMethods(Declared).Count(method => method.IsAbstract)} methods to implement";
    }
    else if (!type.IsAbstract && !type.IsValueType)
    {
        yield return "is not abstract";
    }
    if (type.IsByRefLike)
    {
        yield return "is a ref struct";
    }
    else if (type.IsValueType)
    {
        yield return "can be stored";
    }
    for (Type? parent = type.BaseType; parent != null && parent != typeof(object); parent = parent.BaseType)
    {
        yield return $"is a {parent}";
    }
    foreach (Type contract in type.GetInterfaces().Where(contract => contract.IsVisible && !type.IsEnum))
    {
        yield return $"is a {contract}";
    }
}

// Properties and events show as their accessors.
static IEnumerable<string> OfMember(MemberInfo member)
{
    if (member is FieldInfo field && (field.IsPublic || field.IsFamily) && !field.IsSpecialName)
    {
        string value = field.IsLiteral ? $" = {Literal(field.GetRawConstantValue())}" : "";
        string marks = Marks((field.IsFamily, "protected"), (field.IsStatic, "static"), (field.IsInitOnly, "readonly"));
        yield return $"has {marks}{field.FieldType} {field.Name}{value}";
    }
    if (member is MethodBase method && IsVisible(method))
    {
        string marks = Marks(
            (!method.IsPublic, "protected"),
            (method.IsStatic, "static"),
            (method.IsDefined(typeof(System.Runtime.CompilerServices.ExtensionAttribute)), "extension"));
        string returns = method is MethodInfo function ? $"{function.ReturnType} " : "";
        string signature = $"{returns}{method.Name}({string.Join(", ", method.GetParameters().Select(Parameter))})";
        yield return $"has {marks}{signature}";
        if (method.IsVirtual && !method.IsFinal && !method.DeclaringType.IsSealed)
        {
            yield return $"lets a subclass override {signature}";
        }
    }
}

static bool IsVisible(MethodBase method) => method.IsPublic || method.IsFamily || method.IsFamilyOrAssembly;

// A caller may pass it by name, or leave it to its default.
static string Parameter(ParameterInfo it) =>
    Marks((it.IsOut, "out"), (it.IsIn, "in"), (it.IsDefined(typeof(ParamArrayAttribute)), "params"))
    + $"{it.ParameterType} {it.Name}"
    + (it.HasDefaultValue ? $" = {Literal(it.RawDefaultValue)}" : "");

static string Marks(params (bool Applies, string Word)[] marks) =>
    string.Concat(marks.Where(mark => mark.Applies).Select(mark => mark.Word + " "));

static string Literal(object? value) => value is string text
    ? $"\"{text.Replace("\n", "\\n")}\""
    : Convert.ToString(value ?? "default", CultureInfo.InvariantCulture);
