public class Soil : ModuleRules
{
	public Soil(ReadOnlyTargetRules Target) : base(Target)
	{
		PublicDependencyModuleNames.Add("Core");
		PublicDefinitions.Add("SOIL_RICHNESS=2");
	}
}
