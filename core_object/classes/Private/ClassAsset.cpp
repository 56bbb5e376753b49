#include "UObject/ClassAsset.h"

#include "LoadHooks.h"
#include "ObjectAccess.h"
#include "UObject/ClassByName.h"
#include "UObject/CollectionBlock.h"
#include "UObject/LoadPackage.h"

using namespace ZConstruct::Detail;

/** The assets whose classes are being made, each because the one before needs it. */
static TArray<const UClassAsset*>& GetOpenClassAssets()
{
	static auto* const Assets = new TArray<const UClassAsset*>();
	return *Assets;
}

/** The class asset in memory that a class's path leads to, or that a plain name means within Package. */
static UClassAsset* FindClassAsset(FStringView Name, const UPackage* Package)
{
	FString Path(Name);
	if (Name.StartsWith('/') && !Name.Contains("."))
	{
		Path += "." + FString(Name.RightChop(Name.FindLast("/") + 1));
	}
	UClassAsset* Asset = FindObject<UClassAsset>(Package, Path);
	return Asset || !Path.RemoveFromEnd("_C") ? Asset : FindObject<UClassAsset>(Package, Path);
}

/** Options are those of the asset's file. A value that is dropped is an error here, though not in other files. */
static FStatus ApplyAssetDefaults(UObject* Object, FStringView Json, FLoadOptions Options)
{
	FLoadReport Report;
	FLoadReport* const OuterReport = Options.Report;
	Options.Report = &Report;
	Options.Outer = nullptr;
	Options.SourceName = "Defaults";
	FStatus Status = LoadPropertiesFromJson(Object, Json, Options);
	for (const FLoadIssue& Issue : Report.Issues)
	{
		const bool bDropped = Issue.Kind == ELoadIssue::Dropped;
		if (bDropped && Issue.File == Options.SourceName)
		{
			return FStatus::Error("Defaults: " + Issue.Path + ": " + Issue.Message);
		}
		UE_CLOG(bDropped && !OuterReport, LogObject, Warning, TEXT("%s"), *Issue.ToString());
		if (OuterReport)
		{
			OuterReport->Issues.Add(Issue);
		}
	}
	return Status;
}

TResult<UClass*> UClassAsset::Generate()
{
	constexpr int32 MaxOpenAssets = 64;
	RequireGameThread("Making a class");
	// The class outlives its asset while it has instances, and is found before it is finished by those that it needs.
	UClass* Existing =
		IsValid(GeneratedClass) ? GeneratedClass.Get() : FindObject<UClass>(GetPackage(), GetName() + "_C");
	TArray<const UClassAsset*>& Open = GetOpenClassAssets();
	if (Existing && (GetPackage() != GetTransientPackage() || GeneratedClass || Open.Contains(this)))
	{
		GeneratedClass = Existing;
		return Existing;
	}
	if (const int32 First = Open.Find(this); First != INDEX_NONE)
	{
		const FString Chain = FString::JoinBy(TConstArrayView<const UClassAsset*>(Open).RightChop(First), " -> ",
			[](const UClassAsset* Asset) { return Asset->GetPathName(); });
		return FStatus::Errorf("the parents form a cycle: %s -> %s.", *Chain, *GetPathName());
	}
	if (Open.Num() == MaxOpenAssets)
	{
		return FStatus::Errorf("more than %d class assets wait for one another.", MaxOpenAssets);
	}

	const FCollectionBlock Block;
	Open.Add(this);
	TResult<UClass*> Class = MakeClass();
	Open.Pop();
	GeneratedClass = Class.GetValueOr(nullptr);
	return Class;
}

TResult<UClass*> UClassAsset::MakeClass() const
{
	const FLoadOptions Options = GetLoadOptions(this);
	const auto FindClass = [&](FStringView Name)
	{
		UClassAsset* Asset = FindClassAsset(Name, GetPackage());
		if (Asset || Options.bLoadOtherPackages)
		{
			return Asset ? Asset->Generate()
						 : TryLoadClass(Name, nullptr, {.Report = Options.Report, .bStrict = Options.bStrict});
		}
		return FindClassByName(Name);
	};
	// An asset may have the name of the compiled-in class that it derives from.
	UClass* Namesake = Parent == GetName() ? FindFirstObject<UClass>(Parent) : nullptr;
	const TResult<UClass*> ParentClass = Namesake ? TResult<UClass*>(Namesake)
		: Parent.IsEmpty() ? FStatus::Error("it is missing. Name the class to derive from, such as \"Object\".")
						   : FindClass(Parent);
	if (!ParentClass)
	{
		return ParentClass.GetStatus().WithContext("Parent");
	}

	FRuntimeClassBuilder Builder(GetName() + "_C", *ParentClass);
	Builder.Properties = Properties;
	Builder.Meta = Meta;
	Builder.bAbstract = bAbstract;
	for (int32 Index = 0; Index < Interfaces.Num(); ++Index)
	{
		const TResult<UClass*> Interface = FindClass(Interfaces[Index]);
		if (!Interface)
		{
			return Interface.GetStatus().WithContext(FString::Printf("Interfaces[%d]", Index));
		}
		Builder.AddInterface(*Interface);
	}
	if (!Defaults.IsEmpty())
	{
		Builder.EditDefaults([&](UObject* Object) { return ApplyAssetDefaults(Object, Defaults, Options); });
	}
	return Builder.Make(GetPackage(), FindClass);
}

void UClassAsset::PostLoad()
{
	Super::PostLoad();
	if (const TResult<UClass*> Class = Generate(); !Class)
	{
		FailLoad(this, Class.GetError());
	}
}
