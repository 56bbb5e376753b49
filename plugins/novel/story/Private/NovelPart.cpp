#include "Novel/Novel.h"
#include "UObject/PropertyWalker.h"
#include "UObject/UnrealType.h"

static void ForEachValue(const UNovelPart& Part, TFunctionRef<void(const FPropertyWalkStep&)> Visit)
{
	for (const FProperty* Property : TFieldRange<FProperty>(Part.GetClass()))
	{
		WalkPropertyValues(Property, &Part,
			[&](const FPropertyWalkStep& Step)
			{
				Visit(Step);
				return EPropertyWalk::Enter;
			});
	}
}

static bool IsAssetPath(const FPropertyWalkStep& Step)
{
	static const FName Key("GetOptions");
	const bool bIsElement = Step.Parent && Step.Parent->Property->IsA<FContainerProperty>();
	const FString& Function = (bIsElement ? Step.Parent : &Step)->Property->GetMetaData(Key);
	return Function == "GetPictures" || Function == "GetPicturesAndVideos" || Function == "GetSounds";
}

static TArray<FString> ListAssets(const UNovel* Novel, std::initializer_list<FStringView> Kinds)
{
	TArray<FString> Paths;
	for (const auto& [Path, Asset] : (Novel ? Novel : GetDefault<UNovel>())->Assets)
	{
		for (const FStringView Kind : Kinds)
		{
			if (const FNovelMedia* Media = FNovelMedia::Find(Path); Media && Kind == Media->Kind)
			{
				Paths.Add(Path);
			}
		}
	}
	Paths.Sort();
	return Paths;
}

FString UNovelPart::GetLabel() const
{
	return GetClass()->GetDisplayNameText().ToString();
}

void UNovelPart::GetAssets(TSet<FString>& OutPaths) const
{
	ForEachValue(*this,
		[&](const FPropertyWalkStep& Step)
		{
			const auto* Path = Step.Property->IsA<FStrProperty>() ? static_cast<const FString*>(Step.Value) : nullptr;
			if (Path && !Path->IsEmpty() && IsAssetPath(Step))
			{
				OutPaths.Add(*Path);
			}
		});
}

FString UNovelPart::GetPlace() const
{
	const auto* Holder = Cast<UNovelPart>(GetOuter());
	return Holder && !Holder->IsA<UNovel>() ? Holder->GetPlace() + TEXT(" › ") + GetLabel() : GetLabel();
}

UNovel* UNovelPart::GetNovel() const
{
	return IsA<UNovel>() ? CastChecked<UNovel>(const_cast<UNovelPart*>(this)) : GetTypedOuter<UNovel>();
}

void UNovelPart::ForEachPart(TFunctionRef<void(UNovelPart& Part)> Visit) const
{
	Visit(*const_cast<UNovelPart*>(this));
	for (const FProperty* Property : TFieldRange<FProperty>(GetClass()))
	{
		ForEachObjectReference(Property, this,
			[&](const FObjectReferenceVisit& Reference)
			{
				if (const auto* Inner = Cast<UNovelPart>(Reference.Object); Inner && Inner->GetOuter() == this)
				{
					Inner->ForEachPart(Visit);
				}
			});
	}
}

void UNovelPart::ForEachText(TFunctionRef<void(FNovelText& Text)> Visit)
{
	ForEachValue(*this,
		[&](const FPropertyWalkStep& Step)
		{
			if (const auto* Struct = CastField<FStructProperty>(Step.Property);
				Struct && Struct->Struct == FNovelText::StaticStruct())
			{
				Visit(*static_cast<FNovelText*>(const_cast<void*>(Step.Value)));
			}
		});
}

TArray<FString> UNovelPart::GetPictures() const
{
	return ListAssets(GetNovel(), {"picture"});
}

TArray<FString> UNovelPart::GetPicturesAndVideos() const
{
	return ListAssets(GetNovel(), {"picture", "video"});
}

TArray<FString> UNovelPart::GetSounds() const
{
	return ListAssets(GetNovel(), {"sound"});
}
