#nullable enable
using System.Linq;
using UnityEditor;

namespace Thymos.Editor
{
    /// <summary>Makes a double-click open a <c>.thymos</c> file in the code editor, which takes only the extensions that the project lists.</summary>
    internal static class ProfileOpening
    {
        [InitializeOnLoadMethod]
        private static void ListExtension()
        {
            string[] listed = EditorSettings.projectGenerationUserExtensions;
            if (!listed.Contains(ProfileImporter.Extension) && !AssetDatabase.IsAssetImportWorkerProcess())
            {
                EditorSettings.projectGenerationUserExtensions = listed.Append(ProfileImporter.Extension).ToArray();
            }
        }
    }
}
