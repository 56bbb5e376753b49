public class OrchardTests : ModuleRules
{
	public OrchardTests(ReadOnlyTargetRules Target) : base(Target)
	{
		PublicDependencyModuleNames.Add("Orchard");
	}
}
