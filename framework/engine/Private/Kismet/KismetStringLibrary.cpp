#include "Kismet/KismetStringLibrary.h"

int32 UKismetStringLibrary::GetCharacterAsNumber(const FString& SourceString, int32 Index)
{
	FStringView Rest = FStringView(SourceString).RightChop(Index);
	return SourceString.IsValidIndex(Index) ? static_cast<int32>(ZConstruct::Detail::TakeCodePoint(Rest)) : 0;
}

TArray<FString> UKismetStringLibrary::GetCharacterArrayFromString(const FString& SourceString)
{
	TArray<FString> Characters;
	for (FStringView Rest = SourceString; !Rest.IsEmpty();)
	{
		ZConstruct::Detail::AppendCodePoint(Characters.Emplace_GetRef(), ZConstruct::Detail::TakeCodePoint(Rest));
	}
	return Characters;
}

TArray<FString> UKismetStringLibrary::ParseIntoArray(
	const FString& SourceString, const FString& Delimiter, bool CullEmptyStrings)
{
	TArray<FString> Parts;
	SourceString.ParseIntoArray(Parts, Delimiter, CullEmptyStrings);
	return Parts;
}

int32 UKismetStringLibrary::CullArray([[maybe_unused]] const FString& SourceString, TArray<FString>& InArray)
{
	return FString::CullArray(&InArray);
}

FString UKismetStringLibrary::TimeSecondsToString(float InSeconds)
{
	const int64 Hundredths = FMath::RoundToInt64(FMath::Abs(static_cast<double>(InSeconds)) * 100);
	return FString::Printf(
		"%s%02lld:%02lld.%02lld", InSeconds < 0 ? "-" : "", Hundredths / 6000, Hundredths / 100 % 60, Hundredths % 100);
}
