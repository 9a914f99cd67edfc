using System;
using System.IO;
using UnityDoubles;

#nullable disable

namespace UnityEngine
{
    public enum LogType
    {
        Error = 0,
        Warning = 2,
        Log = 3,
        Exception = 4,
    }

    /// <summary>Test double: messages collect in <see cref="Engine.Console"/>.</summary>
    public static class Debug
    {
        /// <summary>As in the Editor, until a test stands for a build.</summary>
        public static bool isDebugBuild { get; internal set; } = true;

        public static void Log(object message, Object context = null) => Engine.Log(LogType.Log, message);

        public static void LogWarning(object message, Object context = null) => Engine.Log(LogType.Warning, message);

        public static void LogError(object message, Object context = null) => Engine.Log(LogType.Error, message);

        public static void LogException(Exception exception, Object context = null) => Engine.Log(LogType.Exception, exception);
    }

    public static partial class Time
    {
        public static float deltaTime { get; internal set; }

        public static float unscaledDeltaTime { get; internal set; }

        public static double unscaledTimeAsDouble { get; internal set; }

        public static float time { get; internal set; }

        public static float fixedDeltaTime { get; set; }

        public static float timeScale { get; set; }
    }

    public static partial class Application
    {
        public static bool isPlaying { get; internal set; }

        public static bool isEditor { get; internal set; } = true;

        public static string persistentDataPath => Path.Combine(Engine.ProjectFolder, "PersistentData");

        public static string dataPath => Path.Combine(Engine.ProjectFolder, "Assets");
    }
}
