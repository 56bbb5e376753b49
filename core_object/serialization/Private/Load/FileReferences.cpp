#include "Load/FileLoad.h"

#include "Load/LoadSession.h"
#include "Misc/PackageName.h"
#include "ObjectAccess.h"
#include "ObjectTable.h"

namespace ZConstruct::Detail::Saving
{
/** Removes the first key of a path, and its separator. */
static FStringView TakeKey(FStringView& Path)
{
	const FStringView Key = std::string_view(Path).substr(0, std::string_view(Path).find_first_of(".:"));
	Path.RemovePrefix(Key.Len() + 1);
	return Key;
}

TOptional<FFileLoad::FLoadedObject> FFileLoad::FindInner(const UObject* Scope, FStringView Key) const
{
	if (const int32* Row = RowsByKey.Find({Scope, Key}))
	{
		return Objects[*Row];
	}
	const FName Name(Key, FNAME_Find);
	UObject* const Object = Scope && !Name.IsNone() ? GetValid(GObjectTable.Find(Scope, Name)) : nullptr;
	return Object ? FLoadedObject{Object, EState::Kept} : TOptional<FLoadedObject>();
}

TOptional<FFileLoad::FLoadedObject> FFileLoad::FindLocal(FStringView Path) const
{
	// The top level comes first, so that what a save writes means the same everywhere. Then come the scopes around the
	// object that is being read, from the inside out.
	constexpr int32 MaxScopes = 128;
	const FStringView First = TakeKey(Path);
	TOptional<FLoadedObject> Found = FindInner(nullptr, First);
	const UObject* Scope = CurrentRow == INDEX_NONE ? nullptr : Objects[CurrentRow].Object;
	for (int32 Count = 0; !Found && Scope && Scope != Outer && Scope->GetOuter() && Count < MaxScopes; ++Count)
	{
		Found = FindInner(Scope, First);
		Scope = Scope->GetOuter();
	}
	while (Found && Found->Object && !Path.IsEmpty())
	{
		const EState OuterState = Found->State;
		Found = FindInner(Found->Object, TakeKey(Path));
		if (Found && Found->State == EState::Kept)
		{
			Found->State = OuterState;
		}
	}
	return Found;
}

FStringView FFileLoad::MakeLocal(FStringView Text) const
{
	const int32 Length = SourcePackage.Len();
	const bool bIsOwn = Length > 0 && Text.Len() > Length && Text[Length] == '.' && Text.StartsWith(SourcePackage);
	return bIsOwn ? Text.RightChop(Length + 1) : Text;
}

FString FFileLoad::SuggestInner(const UObject* Scope, FStringView Key)
{
	if (SuggestionsLeft == 0)
	{
		return {};
	}
	--SuggestionsLeft;
	TArray<FString> Names;
	if (Scope)
	{
		TArray<UObject*> Inners;
		GObjectTable.GetInners(Scope, Inners);
		for (const UObject* Inner : Inners)
		{
			Names.Add(FObjectAccess::GetChosenName(Inner).ToString());
		}
	}
	for (int32 Index = 0; !Scope && Index < Contents.Rows.Num(); ++Index)
	{
		Names.Emplace(Contents.Rows[Index].Key);
	}
	Names.Remove(FString(Key));
	return Suggest(Key, Names);
}

TResult<UObject*> FFileLoad::Resolve(FStringView Text, bool bWantsClass, const uint8* Place)
{
	const FStringView Local = MakeLocal(Text);
	if (bWantsClass || Local.StartsWith('/') || Local.EndsWith('\''))
	{
		return ResolveOutside(Text, bWantsClass, false, Place);
	}
	const TOptional<FLoadedObject> Found = FindLocal(Local);
	if (Found && Found->Object)
	{
		return Found->Object;
	}
	return FStatus::Error(Found ? "it refers to " + Quote(Text) + ", which was not loaded"
								: "the file has no object " + Quote(Text)
				+ SuggestInner(nullptr, FPackageName::ObjectPathToObjectName(Text)));
}

FString FFileLoad::MakeAbsolute(FStringView Text)
{
	const FStringView Local = MakeLocal(Text);
	const TOptional<FLoadedObject> Found = Local.StartsWith('/') ? TOptional<FLoadedObject>() : FindLocal(Local);
	return Found && Found->Object ? Found->Object->GetPathName() : FString(Text);
}

TResult<UObject*> FFileLoad::ResolveOutside(
	FStringView Text, bool bWantsClass, bool bIsClassOfInstance, const uint8* Place)
{
	const TPair<FStringView, int32> Key(Text, bWantsClass + bIsClassOfInstance);
	const FOutsideReference* Known = OutsideReferences.Find(Key);
	if (!Known)
	{
		FOutsideReference Reference;
		const FString Path = FPackageName::ExportTextPathToObjectPath(Text);
		Reference.Redirected = Context.Redirects.FindPath(Path, bIsClassOfInstance);
		const TResult<UObject*> Found = FLoadSession::GetCurrent().FindOrStart(
			Reference.Redirected.IsEmpty() ? Path : Reference.Redirected, bWantsClass, Options.bLoadOtherPackages);
		Reference.Object = Found.GetValueOr(nullptr);
		Reference.Error = Found.GetError();
		Known = &OutsideReferences.Add(Key, MoveTemp(Reference));
	}
	if (!Known->Object)
	{
		return FStatus::Error(Known->Error);
	}
	if (!Known->Redirected.IsEmpty())
	{
		Reader.Issues.Add(ELoadIssue::Redirected, Place, Quote(Text) + " is now " + Quote(Known->Redirected));
	}
	return Known->Object;
}
}
