// Any bytes as a text's macro, a pattern, a PO file and a string table. What is read must be written and read back.
#include "Internationalization/StringTableCore.h"
#include "Internationalization/TextLocalizationManager.h"
#include "Logging/LogMacros.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8* Data, SIZE_T Size)
{
	UE_SET_LOG_VERBOSITY(LogLocalization, NoLogging);
	FString Input(static_cast<int32>(Size), reinterpret_cast<const TCHAR*>(Data));
	Input.TrimToNullTerminator();

	if (FText Text; FTextStringHelper::ReadFromBuffer(*Input, Text, nullptr, nullptr, true))
	{
		const FString Written = FFormatArgumentValue(Text).ToExportedString();
		check(FTextStringHelper::CreateFromBuffer(*Written, nullptr, nullptr, true).IdenticalTo(Text));
	}
	TArray<FString> Errors;
	FTextFormat::FromString(Input).ValidatePattern(nullptr, Errors);
	(void)FText::Format(FText::FromString(Input), 1, Input, ETextGender::Neuter);

	(void)FTextLocalizationManager::Get().LoadTranslationsFromString("fr", Input);
	if (FStringTable Table; Table.ImportCsv(Input))
	{
		Table.ImportCsv(Table.ExportCsv()).Check();
	}
	return 0;
}
