#include "Misc/AutomationTestBase.h"

using ZConstruct::Detail::DescribeValue;

bool FAutomationTestBase::Fail(const FPlacedText& What, const FString& Expected, const FString& Actual)
{
	const FString Message = "Expected '" + What.Text + "' to be " + Expected + ", but it was " + Actual + ".";
	AddError(FPlacedText(Message, What.Site.File, What.Site.Line));
	return false;
}

FString FAutomationTestBase::DescribeAddress(const void* Address)
{
	return "the object at " + DescribeValue(Address);
}

bool FAutomationTestBase::TestTrue(const FPlacedText& What, bool bValue)
{
	return bValue || Fail(What, "true", "false");
}

bool FAutomationTestBase::TestFalse(const FPlacedText& What, bool bValue)
{
	return !bValue || Fail(What, "false", "true");
}

bool FAutomationTestBase::TestEqualSensitive(const FPlacedText& What, FStringView Actual, FStringView Expected)
{
	return Actual.Equals(Expected) || Fail(What, DescribeValue(Expected), DescribeValue(Actual));
}

bool FAutomationTestBase::TestNotEqualSensitive(const FPlacedText& What, FStringView Actual, FStringView Expected)
{
	return !Actual.Equals(Expected) || Fail(What, "other than " + DescribeValue(Expected), DescribeValue(Actual));
}

bool FAutomationTestBase::TestEqualInsensitive(const FPlacedText& What, FStringView Actual, FStringView Expected)
{
	return TestEqual(What, Actual, Expected);
}

bool FAutomationTestBase::TestNotEqualInsensitive(const FPlacedText& What, FStringView Actual, FStringView Expected)
{
	return TestNotEqual(What, Actual, Expected);
}
