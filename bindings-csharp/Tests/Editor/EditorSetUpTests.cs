// Each part of Tools > Thymos > Check Set-up passes in this project. For Unity's Test Runner, in Edit Mode.
#nullable enable
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using Thymos.Editor;

namespace Thymos.SetUp
{
    public static class EditorSetUpTests
    {
        public static IEnumerable<string> Parts => SetUpCheck.Parts.Select(part => part.Name);

        [TestCaseSource(nameof(Parts))]
        public static void Passes(string name)
        {
            Finding finding = SetUpCheck.Parts.Single(part => part.Name == name).Look();
            Assert.That(!finding.IsFault, finding.Text);
        }
    }
}
