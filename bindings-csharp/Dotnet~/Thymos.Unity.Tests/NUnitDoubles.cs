// Test doubles of the NUnit members that the package's tests for Unity's Test Runner use. SetUpTests runs those.
using System;
using TestKit;

namespace NUnit.Framework
{
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class TestAttribute : Attribute
    {
    }

    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class TestCaseSourceAttribute : Attribute
    {
        public TestCaseSourceAttribute(string sourceName) => SourceName = sourceName;

        public string SourceName { get; }
    }

    internal static class Assert
    {
        public static void That(bool condition, string message) => Check.That(condition, message);
    }
}
