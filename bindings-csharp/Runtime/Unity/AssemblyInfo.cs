#nullable enable
using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Thymos.Editor")]
[assembly: InternalsVisibleTo("Thymos.SetUp.Tests")]
[assembly: InternalsVisibleTo("Thymos.Unity.Tests")]
