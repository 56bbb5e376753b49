#include "DescriptorValue.h"

#include "Misc/FileHelper.h"
#include "Misc/Suggestion.h"
#include "ModuleLog.h"
#include "Serialization/JsonReader.h"

namespace ZConstruct::Detail
{
/** The reader says "line 3, column 7: cause". */
static FStatus MakeSyntaxError(FStringView Path, const FString& Message)
{
	FString Place;
	FString Cause;
	if (!Message.Split(": ", &Place, &Cause) || !Place.RemoveFromStart("line "))
	{
		return FStatus::Error(Message).WithContext(Path);
	}
	return FStatus::Error(FString(Path) + ":" + Place.Replace(", column ", ":") + ": " + Cause);
}

TResult<FDescriptorValue> FDescriptorValue::ReadFile(FStringView Path)
{
	constexpr int64 MaxBytes = 16 << 20;
	constexpr int32 MaxDepth = 64;
	const TResult<FString> Text = FFileHelper::ReadText(Path, MaxBytes);
	if (!Text)
	{
		return Text.GetStatus();
	}

	FJsonReaderBase Reader(*Text);
	TArray<FDescriptorValue> Open;
	Open.AddDefaulted();
	for (EJsonNotation Kind{}; Reader.ReadNext(Kind) && Kind != EJsonNotation::Error;)
	{
		if (Kind != EJsonNotation::ObjectEnd && Kind != EJsonNotation::ArrayEnd)
		{
			const FString Boolean = Reader.GetValueAsBoolean() ? "true" : "false";
			Open.Add({Kind, Reader.GetIdentifier(),
				Kind == EJsonNotation::Boolean ? Boolean : Reader.GetValueAsString(),
				FString::Printf("%s:%u:%u", *FString(Path), Reader.GetLineNumber(), Reader.GetCharacterNumber()), {}});
		}
		if (Open.Num() > MaxDepth)
		{
			return FStatus::Error(Open.Last().Place + ": values are nested too deeply");
		}
		if (Kind != EJsonNotation::ObjectStart && Kind != EJsonNotation::ArrayStart)
		{
			FDescriptorValue Finished = Open.Pop();
			Open.Last().Children.Add(MoveTemp(Finished));
		}
	}
	if (!Reader.GetErrorMessage().IsEmpty() || Open[0].Children.IsEmpty())
	{
		return MakeSyntaxError(Path, Reader.GetErrorMessage());
	}
	return MoveTemp(Open[0].Children[0]);
}

FDescriptorFields::FDescriptorFields(const FDescriptorValue& InObject, FStatus& InStatus)
	: Object(InObject)
	, Status(InStatus)
{
	if (Object.Kind != EJsonNotation::ObjectStart)
	{
		Fail(Object, "expected an object in braces");
	}
}

FDescriptorFields::~FDescriptorFields()
{
	// Unreal's own keys, which may lie close to one of ours.
	KnownKeys.Append({"Version", "EngineVersion", "IsBetaVersion", "IsBetaVersion", "IsExperimentalVersion",
		"CanContainVerse", "ProgramAllowList", "ProgramDenyList", "WhitelistPrograms", "BlacklistPrograms",
		"WhitelistTargets", "BlacklistTargets", "SupportedTargetPlatforms", "TargetPlatforms", "SupportedPrograms",
		"MarketplaceURL", "FabURL", "Installed", "HasExplicitPlatforms", "PlatformArchitectureAllowList",
		"PlatformArchitectureDenyList", "TargetConfigurationAllowList", "TargetConfigurationDenyList",
		"GameTargetAllowList", "GameTargetDenyList", "EditorCustomVirtualPath", "ExplicitlyLoaded"});
	for (const FDescriptorValue& Field : Object.Children)
	{
		const FString Meant = KnownKeys.Contains(Field.Key) ? FString() : FindClosestName(Field.Key, KnownKeys);
		UE_CLOG(!Meant.IsEmpty(), LogModuleManager, Warning, "%s: \"%s\" is ignored. Did you mean \"%s\"?",
			*Field.Place, *Field.Key, *Meant);
	}
}

void FDescriptorFields::Fail(const FDescriptorValue& Value, const FString& Cause)
{
	if (Status)
	{
		Status = FStatus::Error(Value.Place + ": " + Cause);
	}
}

const FDescriptorValue* FDescriptorFields::Find(const TCHAR* Key)
{
	KnownKeys.Add(Key);
	const FDescriptorValue* Found = nullptr;
	for (const FDescriptorValue& Field : Object.Children)
	{
		if (Field.Key == Key && std::exchange(Found, &Field))
		{
			Fail(Field, FString::Printf("\"%s\" is given twice", *Field.Key));
		}
	}
	return Found && Found->Kind != EJsonNotation::Null ? Found : nullptr;
}

TConstArrayView<FDescriptorValue> FDescriptorFields::GetList(const TCHAR* Key)
{
	const FDescriptorValue* Field = Find(Key);
	if (Field && Field->Kind == EJsonNotation::ArrayStart)
	{
		return Field->Children;
	}
	if (Field)
	{
		Fail(*Field, FString::Printf("\"%s\" must be a list in square brackets", Key));
	}
	return {};
}

void FDescriptorFields::Get(const TCHAR* Key, FString& OutValue)
{
	if (const FDescriptorValue* Field = Find(Key))
	{
		const bool bIsText = Field->Kind == EJsonNotation::String || Field->Kind == EJsonNotation::Number;
		bIsText ? void(OutValue = Field->Text.TrimStartAndEnd())
				: Fail(*Field, FString::Printf("\"%s\" must be a string", Key));
	}
}

void FDescriptorFields::Get(const TCHAR* Key, bool& bOutValue)
{
	if (const FDescriptorValue* Field = Find(Key))
	{
		const FString Text = Field->Text.TrimStartAndEnd();
		bOutValue = Text == "true" || Text == "1";
		if (!bOutValue && Text != "false" && Text != "0")
		{
			Fail(*Field, FString::Printf("\"%s\" must be true or false", Key));
		}
	}
}

void FDescriptorFields::Get(const TCHAR* Key, TArray<FString>& OutValues)
{
	for (const FDescriptorValue& Element : GetList(Key))
	{
		Element.Kind == EJsonNotation::String ? void(OutValues.Add(Element.Text.TrimStartAndEnd()))
											  : Fail(Element, FString::Printf("\"%s\" must hold strings", Key));
	}
}

int32 FDescriptorFields::GetChoice(const TCHAR* Key, TConstArrayView<const TCHAR*> Choices, int32 Default)
{
	FString Text = Choices[Default];
	Get(Key, Text);
	TArray<FString> Names;
	for (const TCHAR* Choice : Choices)
	{
		Names.Add(Choice);
	}
	if (!Names.Contains(Text))
	{
		Fail(*Find(Key),
			FString::Printf("\"%s\" cannot be '%s'. It is one of %s", Key, *Text, *FString::Join(Names, ", ")));
		return Default;
	}
	return Names.Find(Text);
}

FString FDescriptorFields::GetName(FString& OutPlace)
{
	FString Name;
	Get("Name", Name);
	const FDescriptorValue* Field = Find("Name");
	OutPlace = Field ? Field->Place : Object.Place;
	if (Name.IsEmpty())
	{
		Fail(Object, "this entry needs a \"Name\"");
	}
	return Name;
}
}
