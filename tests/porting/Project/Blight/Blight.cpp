#include "Misc/AutomationTest.h"

IMPLEMENT_COMPLEX_AUTOMATION_TEST(FBlightTest, "Blight", EAutomationTestFlags::ProductFilter)

void FBlightTest::GetTests(TArray<FString>& OutBeautifiedNames, TArray<FString>& OutTestCommands) const
{
	OutBeautifiedNames = {"Miscounts", "Never ends", "Odd \"${name}\"; [a\\b größe"};
	OutTestCommands = {"count", "wait", "pass"};
}

bool FBlightTest::RunTest(const FString& Parameters)
{
	TestEqual("Apples", Parameters == "count" ? 4 : 5, 5);
	ADD_LATENT_AUTOMATION_COMMAND(FFunctionLatentCommand([Parameters] { return Parameters != "wait"; }));
	return true;
}

IMPLEMENT_SIMPLE_AUTOMATION_TEST(FDormantTest, "Dormant", EAutomationTestFlags::Disabled)

bool FDormantTest::RunTest(const FString& /*Parameters*/)
{
	return false;
}
