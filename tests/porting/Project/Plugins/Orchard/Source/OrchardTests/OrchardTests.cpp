#include "EngineUtils.h"
#include "Interfaces/IPluginManager.h"
#include "Tests/AutomationCommon.h"
#include "Trees/FruitTree.h"

#if WITH_DEV_AUTOMATION_TESTS

IMPLEMENT_SIMPLE_AUTOMATION_TEST(FOrchardMountTest, "Orchard.Has its config",
	EAutomationTestFlags::EditorContext | EAutomationTestFlags::SmokeFilter)

bool FOrchardMountTest::RunTest(const FString& /*Parameters*/)
{
	UTEST_EQUAL("Yield", GetDefault<AFruitTree>()->Yield, 3);
	UTEST_TRUE("Started", FModuleManager::Get().IsModuleLoaded("Orchard"));
	UTEST_NULL("The excluded class", FindFirstObject<UClass>("OrchardSign"));
	UTEST_VALID_EXPR(IPluginManager::Get().FindPlugin("Soil"));
	UTEST_INVALID_EXPR(IPluginManager::Get().FindPlugin("Niagara"));
	const TArray<TSharedRef<IPlugin>> WithContent = IPluginManager::Get().GetEnabledPluginsWithContent();
	UTEST_EQUAL_EXPR(WithContent.Num(), 1);
	UTEST_TRUE_EXPR(FPaths::FileExists(WithContent[0]->GetContentDir() / "Grove.json"));
	UTEST_TRUE_EXPR(FPaths::FileExists(WithContent[0]->GetDescriptorFileName()));
	return true;
}

IMPLEMENT_SIMPLE_AUTOMATION_TEST(FOrchardSeasonTest, "Orchard.Bears fruit in its map",
	EAutomationTestFlags::ApplicationContextMask | EAutomationTestFlags::ProductFilter)

bool FOrchardSeasonTest::RunTest(const FString& /*Parameters*/)
{
	ADD_LATENT_AUTOMATION_COMMAND(FLoadGameMapCommand("/Orchard/Grove"));
	ADD_LATENT_AUTOMATION_COMMAND(FWaitForSpecifiedMapToLoadCommand("Grove"));
	ADD_LATENT_AUTOMATION_COMMAND(FExecStringLatentCommand("slomo 10"));
	ADD_LATENT_AUTOMATION_COMMAND(FWaitLatentCommand(0.06f));
	ADD_LATENT_AUTOMATION_COMMAND(FFunctionLatentCommand(
		[this]
		{
			TestEqual("Fruit", TActorIterator<AFruitTree>(AutomationCommon::GetAnyGameWorld())->Fruit, 5 + 3 * 2);
			return true;
		}));
	ADD_LATENT_AUTOMATION_COMMAND(FExitGameCommand);
	return true;
}

#endif
