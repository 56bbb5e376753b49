#include "Names/Redirects.h"

#include "Misc/ConfigCacheIni.h"
#include "Misc/PackageName.h"
#include "Names/Quoting.h"
#include "String/QuotedString.h"
#include "UObject/UObjectGlobals.h"

namespace ZConstruct::Detail::Saving
{
namespace
{
using enum ECoreRedirectFlags;

constexpr struct
{
	const TCHAR* Key;
	ECoreRedirectFlags Type;
} RedirectKeys[] = {{"ClassRedirects", Type_Class}, {"StructRedirects", Type_Struct}, {"EnumRedirects", Type_Enum},
	{"PropertyRedirects", Type_Property}, {"FunctionRedirects", Type_Function}, {"PackageRedirects", Type_Package},
	{"ObjectRedirects", Type_Object}};

TArray<FCoreRedirect>& GetAddedRedirects()
{
	static TArray<FCoreRedirect> Redirects;
	return Redirects;
}

bool IsOfType(const FCoreRedirect& Redirect, ECoreRedirectFlags Flags)
{
	return EnumHasAnyFlags(Redirect.RedirectFlags, Flags);
}

/** What follows the last dot or colon. */
FStringView GetLastPart(FStringView Name)
{
	return Name.RightChop(FMath::Max(Name.FindLast("."), Name.FindLast(":")) + 1);
}

/** A short name matches a type in any package. */
bool IsSameType(FStringView Left, FStringView Right)
{
	return Left.StartsWith('/') && Right.StartsWith('/') ? Left == Right : GetLastPart(Left) == GetLastPart(Right);
}

FStatus Validate(const FCoreRedirect& Redirect)
{
	if (Redirect.OldName.IsEmpty() || (Redirect.NewName.IsEmpty() && Redirect.ValueChanges.IsEmpty()))
	{
		return FStatus::Error("a redirect needs an OldName, and a NewName or ValueChanges");
	}
	if (IsOfType(Redirect, Type_Package | Type_Object) && !IsOfType(Redirect, Option_MatchSubstring)
		&& !(Redirect.OldName.StartsWith("/") && Redirect.NewName.StartsWith("/")))
	{
		return FStatus::Error("the names in a package or object redirect must be paths, which start with '/'");
	}
	return FStatus::Ok();
}

/** Reads (Key=Value,...), with any spacing, and with or without quotes. */
struct FRedirectReader
{
	bool Take(TCHAR Char)
	{
		Rest.TrimStartInline();
		const bool bFound = Rest.StartsWith(Char);
		Rest.RemovePrefix(bFound);
		return bFound;
	}

	FString TakeWord()
	{
		Rest.TrimStartInline();
		FString Word;
		if (!TakeQuotedString(Rest, Word))
		{
			const FStringView Bare = std::string_view(Rest).substr(0, std::string_view(Rest).find_first_of("=,()\""));
			Word = Bare.TrimEnd();
			Rest.RemovePrefix(Bare.Len());
		}
		return Word;
	}

	/** Reads items with commas between them, in parentheses. */
	template <class TReadItem>
	bool TakeList(TReadItem&& ReadItem)
	{
		bool bValid = Take('(');
		while (bValid && !Take(')'))
		{
			bValid = ReadItem() && (Take(',') || Rest.StartsWith(')'));
		}
		return bValid;
	}

	bool TakeValueChange()
	{
		const FString Old = Take('(') ? TakeWord() : FString();
		const FString New = Take(',') ? TakeWord() : FString();
		Redirect.ValueChanges.Add(Old, New);
		return !Old.IsEmpty() && !New.IsEmpty() && Take(')');
	}

	bool TakeField()
	{
		const FString Key = TakeWord();
		if (!Take('='))
		{
			return false;
		}
		if (Key == "ValueChanges")
		{
			return TakeList([this] { return TakeValueChange(); });
		}
		const FString Value = TakeWord();
		if (Key == "OldName" || Key == "NewName")
		{
			(Key == "OldName" ? Redirect.OldName : Redirect.NewName) = Value;
		}
		else if (Key == "MatchSubstring" || Key == "InstanceOnly")
		{
			const ECoreRedirectFlags Flag = Key == "InstanceOnly" ? Category_InstanceOnly : Option_MatchSubstring;
			Redirect.RedirectFlags |= Value.ToBool() ? Flag : None;
		}
		else if (Key != "OverrideClassName") // Files here do not record the class of a class.
		{
			UnknownKey = Key;
		}
		return true;
	}

	FStringView Rest;
	FCoreRedirect Redirect;
	FString UnknownKey = {};
};
}

const TArray<FCoreRedirect>& FRedirects::GetAll()
{
	if (All)
	{
		return *All;
	}
	All = GetAddedRedirects();
	const FConfigSection* Section = GConfig->GetSection("CoreRedirects", false, GEngineIni);
	for (const TPair<FName, FConfigValue>& Line : Section ? *Section : FConfigSection())
	{
		const FIniEntry& Entry = Line.Value.Entry;
		if (TResult<FCoreRedirect> Redirect = FCoreRedirects::Parse(Entry.Key, Entry.GetValueWithoutComment()))
		{
			All->Add(MoveTemp(*Redirect));
		}
		else
		{
			UE_LOG(LogObject, Error, TEXT("%s: %s"), *Entry.GetPlace(), *Redirect.GetError());
		}
	}
	return *All;
}

template <class TRename>
FString FRedirects::Follow(FStringView Name, TRename&& Rename)
{
	// Each redirect applies once at most, so a cycle ends, and so does a substring that is part of its replacement.
	FString Current;
	TArray<const FCoreRedirect*> Applied;
	for (int32 Index = 0; Index < GetAll().Num(); ++Index)
	{
		const FCoreRedirect& Redirect = (*All)[Index];
		FString Next =
			Applied.Contains(&Redirect) ? FString() : Rename(Redirect, Applied.IsEmpty() ? Name : FStringView(Current));
		if (!Next.IsEmpty())
		{
			Current = MoveTemp(Next);
			Applied.Add(&Redirect);
			Index = -1;
		}
	}
	return Current;
}

FString FRedirects::FindPath(FStringView Path, bool bIsClassOfInstance)
{
	return Follow(Path,
		[&](const FCoreRedirect& Redirect, FStringView Name) -> FString
		{
			const FString& Old = Redirect.OldName;
			if (IsOfType(Redirect, Type_Property | Type_Function) || Redirect.NewName.IsEmpty()
				|| (IsOfType(Redirect, Category_InstanceOnly) && !bIsClassOfInstance))
			{
				return {};
			}
			if (IsOfType(Redirect, Option_MatchSubstring))
			{
				return Name.Contains(Old, ESearchCase::IgnoreCase) ? FString(Name).Replace(Old, Redirect.NewName)
																   : FString();
			}
			if (IsOfType(Redirect, Type_Package | Type_Object))
			{
				const FStringView Rest = Name.RightChop(Old.Len());
				const bool bMatches = Name.StartsWith(Old) && (Rest.IsEmpty() || Rest[0] == '.' || Rest[0] == ':');
				return bMatches ? Redirect.NewName + Rest : FString();
			}
			// An asset that happens to have a type's short name is not that type.
			const bool bMayBeType = Old.StartsWith("/") || !Name.StartsWith('/') || FPackageName::IsScriptPackage(Name)
				|| Name.EndsWith("_C");
			return bMayBeType && IsSameType(Old, Name) ? Redirect.NewName : FString();
		});
}

bool FRedirects::NamesType(FStringView Pattern, const UField* Type)
{
	const FString Path = Type->GetPathName();
	return IsSameType(Pattern, Path) || IsSameType(FindPath(Pattern, true), Path);
}

FString FRedirects::FindMember(ECoreRedirectFlags Type, const UStruct* Owner, FStringView Name)
{
	return Follow(Name,
		[&](const FCoreRedirect& Redirect, FStringView Current) -> FString
		{
			if (!IsOfType(Redirect, Type) || GetLastPart(Redirect.OldName) != Current)
			{
				return {};
			}
			const FStringView Pattern = FStringView(Redirect.OldName).LeftChop(Current.Len() + 1);
			const UStruct* Declarer = Owner;
			while (Declarer && !Pattern.IsEmpty() && !NamesType(Pattern, Declarer))
			{
				Declarer = Declarer->GetSuperStruct();
			}
			return Declarer ? FString(GetLastPart(Redirect.NewName)) : FString();
		});
}

FString FRedirects::FindEnumerator(const UEnum* Enum, FStringView Name)
{
	return Follow(GetLastPart(Name),
		[&](const FCoreRedirect& Redirect, FStringView Current) -> FString
		{
			for (const TPair<FString, FString>& Change : Redirect.ValueChanges)
			{
				if (GetLastPart(Change.Key) == Current && NamesType(Redirect.OldName, Enum))
				{
					return FString(GetLastPart(Change.Value));
				}
			}
			return {};
		});
}
}

using namespace ZConstruct::Detail::Saving;

bool FCoreRedirects::AddRedirectList(TConstArrayView<FCoreRedirect> Redirects, FStringView Source)
{
	for (const FCoreRedirect& Redirect : Redirects)
	{
		if (const FStatus Status = Validate(Redirect); !Status)
		{
			UE_LOG(LogObject, Error, TEXT("%s: %s"), *FString(Source), *Status.GetError());
			return false;
		}
	}
	GetAddedRedirects().Append(Redirects);
	return true;
}

bool FCoreRedirects::RemoveRedirectList(TConstArrayView<FCoreRedirect> Redirects, FStringView)
{
	bool bFoundAll = true;
	for (const FCoreRedirect& Redirect : Redirects)
	{
		const auto Matches = [&](const FCoreRedirect& Other)
		{
			return Other.RedirectFlags == Redirect.RedirectFlags && Other.OldName == Redirect.OldName
				&& Other.NewName == Redirect.NewName;
		};
		bFoundAll &= GetAddedRedirects().RemoveAll(Matches) > 0;
	}
	return bFoundAll;
}

TResult<FCoreRedirect> FCoreRedirects::Parse(FStringView Key, FStringView Value)
{
	FRedirectReader Reader{Value, {ECoreRedirectFlags::None, {}, {}}};
	TArray<FString> KnownKeys;
	for (const auto& Kind : RedirectKeys)
	{
		KnownKeys.Add(Kind.Key);
		Reader.Redirect.RedirectFlags |= Key == Kind.Key ? Kind.Type : ECoreRedirectFlags::None;
	}
	if (Reader.Redirect.RedirectFlags == ECoreRedirectFlags::None)
	{
		return FStatus::Error(Quote(Key) + " is not a kind of redirect" + Suggest(Key, KnownKeys));
	}
	if (!Reader.TakeList([&] { return Reader.TakeField(); }) || !Reader.Rest.TrimStart().IsEmpty())
	{
		return FStatus::Error(R"(expected (OldName="A",NewName="B"), and stopped at )" + Quote(Reader.Rest));
	}
	if (!Reader.UnknownKey.IsEmpty())
	{
		const FString Fields[] = {"OldName", "NewName", "ValueChanges", "MatchSubstring", "InstanceOnly"};
		return FStatus::Error(
			"a redirect has no field " + Quote(Reader.UnknownKey) + Suggest(Reader.UnknownKey, Fields));
	}
	const FStatus Status = Validate(Reader.Redirect);
	return Status ? TResult<FCoreRedirect>(MoveTemp(Reader.Redirect)) : Status;
}
