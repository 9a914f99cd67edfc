namespace UnityEngine
{
    public static class SystemInfo
    {
        public static string operatingSystem => "a test double";
    }

    public static partial class Application
    {
        public static string unityVersion => "0.0.0";
    }
}
