using UnrealBuildTool;

public class Orchard : ModuleRules
{
	public Orchard(ReadOnlyTargetRules Target) : base(Target)
	{
		PublicDependencyModuleNames.AddRange(new string[] { "Core", "CoreUObject", "Engine", "Soil", "UMG" });
		PrivateDependencyModuleNames.AddRange(new string[] { "Slate", "Almanac" });
		if (Target.bBuildEditor)
		{
			PrivateDependencyModuleNames.Add("UnrealEd");
		}
		PublicDefinitions.Add("WITH_GAMEPLAY_DEBUGGER=1");
	}
}
