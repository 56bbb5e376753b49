#include "InputCoreTypes.h"

#include "Misc/Suggestion.h"

#define DEFINE_KEY(Name) const FKey EKeys::Name(TEXT(#Name));
#define KEY_ADDRESS(Name) &EKeys::Name,

ZC_FOR_EACH_KEY(DEFINE_KEY)
const FKey EKeys::Invalid;

static constexpr const FKey* GAllKeys[] = {ZC_FOR_EACH_KEY(KEY_ADDRESS)};

void EKeys::GetAllKeys(TArray<FKey>& OutKeys)
{
	OutKeys.Reset();
	for (const FKey* Key : GAllKeys)
	{
		OutKeys.Add(*Key);
	}
}

bool FKey::IsValid() const
{
	return MakeArrayView(GAllKeys).ContainsByPredicate([this](const FKey* Key) { return *Key == *this; });
}

bool FKey::ExportTextItem(
	FString& Out, const FKey& /*Default*/, UObject* /*Parent*/, int32 /*Flags*/, UObject* /*Root*/) const
{
	KeyName.AppendString(Out);
	return true;
}

bool FKey::ImportTextItem(const TCHAR*& Buffer, int32 /*PortFlags*/, UObject* /*Parent*/, FOutputDevice* Errors)
{
	const bool bQuoted = *Buffer == '"';
	const TCHAR* Start = Buffer + (bQuoted ? 1 : 0);
	const TCHAR* End = Start;
	while (FChar::IsAlnum(*End) || *End == '_')
	{
		++End;
	}
	const FString Name(FStringView(Start, static_cast<int32>(End - Start)));
	const FKey Read{FName(Name, FNAME_Find)};
	if (!Name.IsEmpty() && (Read.IsValid() || Name == TEXT("None")) && (!bQuoted || *End == '"'))
	{
		*this = Read;
		Buffer = End + (bQuoted ? 1 : 0);
		return true;
	}
	if (Errors && !Name.IsEmpty())
	{
		TArray<FString> Names;
		for (const FKey* Key : GAllKeys)
		{
			Names.Add(Key->ToString());
		}
		const FString Closest = ZConstruct::Detail::FindClosestName(Name, Names);
		Errors->Logf(TEXT("there is no key named '%s'%s"), *Name,
			Closest.IsEmpty() ? "" : *(TEXT("; did you mean ") + Closest + TEXT("?")));
	}
	return false;
}
