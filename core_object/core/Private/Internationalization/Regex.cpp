#include "Internationalization/Regex.h"

#include "Internationalization/Icu.h"
#include "Logging/LogMacros.h"

#if ZC_WITH_ICU
#include <unicode/uregex.h>
#endif

namespace ZConstruct::Detail
{
#if ZC_WITH_ICU
/** A pattern, or a copy of one that is searching. */
struct FCompiledRegex
{
	explicit FCompiledRegex(URegularExpression* InHandle)
		: Handle(InHandle)
	{
	}

	~FCompiledRegex() { ZC_ICU(uregex_close)(Handle); }
	UE_NONCOPYABLE(FCompiledRegex)

	static TResult<TSharedPtr<FCompiledRegex>> Compile(const FString& Source, bool bIgnoreCase)
	{
		if (!LoadIcu())
		{
			return LoadIcu();
		}
		UParseError Place = {};
		UErrorCode Status = U_ZERO_ERROR;
		URegularExpression* Handle = ZC_ICU(uregex_open)(
			TCHAR_TO_UTF16(*Source), -1, bIgnoreCase ? UREGEX_CASE_INSENSITIVE : 0, &Place, &Status);
		if (U_FAILURE(Status))
		{
			const FString Cause = FString(ZC_ICU(u_errorName)(Status)).Replace("U_REGEX_", "").Replace("_", " ");
			return FStatus::Errorf("%s at character %d", *Cause.ToLower(), Place.offset);
		}
		return MakeShared<FCompiledRegex>(Handle);
	}

	/** Input must outlive the result. ICU counts in the bytes of a UTF-8 text. */
	[[nodiscard]] TSharedPtr<FCompiledRegex> Search(const FString& Input, int32 Begin, int32 End) const
	{
		UErrorCode Status = U_ZERO_ERROR;
		URegularExpression* Copy = ZC_ICU(uregex_clone)(Handle, &Status);
		UText* Text = ZC_ICU(utext_openUTF8)(nullptr, *Input, Input.Len(), &Status);
		ZC_ICU(uregex_setUText)(Copy, Text, &Status);
		ZC_ICU(uregex_setRegion)(Copy, Begin, End, &Status);
		ZC_ICU(utext_close)(Text);
		return MakeShared<FCompiledRegex>(Copy);
	}

	/** The beginning and end of each group, or nothing. */
	[[nodiscard]] TArray<int32> FindNext() const
	{
		TArray<int32> Bounds;
		UErrorCode Status = U_ZERO_ERROR;
		const bool bFound = ZC_ICU(uregex_findNext)(Handle, &Status);
		UE_CLOG(U_FAILURE(Status), LogCore, Error, "A regular expression gave up: %s", ZC_ICU(u_errorName)(Status));
		for (int32 Group = 0; bFound && Group <= ZC_ICU(uregex_groupCount)(Handle, &Status); ++Group)
		{
			Bounds.Append({ZC_ICU(uregex_start)(Handle, Group, &Status), ZC_ICU(uregex_end)(Handle, Group, &Status)});
		}
		return Bounds;
	}

	URegularExpression* Handle;
};
#else
/** Without ICU no pattern compiles, so there never is one. */
struct FCompiledRegex
{
	static TResult<TSharedPtr<FCompiledRegex>> Compile(const FString&, bool) { return LoadIcu(); }
	[[nodiscard]] TSharedPtr<FCompiledRegex> Search(const FString&, int32, int32) const { return nullptr; }
	[[nodiscard]] TArray<int32> FindNext() const { return {}; }
};
#endif

struct FRegexSearch
{
	[[nodiscard]] int32 GetBound(int32 Group, int32 Side) const
	{
		return Group >= 0 && Group < Bounds.Num() / 2 ? Bounds[2 * Group + Side] : INDEX_NONE;
	}

	FString Input;
	TSharedPtr<FCompiledRegex> Pattern;
	TSharedPtr<FCompiledRegex> Running;
	TArray<int32> Bounds;
	int32 Begin = 0;
	int32 End = 0;
};
}

FRegexPattern::FRegexPattern(const FString& Source, ERegexPatternFlags Flags)
{
	const auto Result = ZConstruct::Detail::FCompiledRegex::Compile(
		Source, EnumHasAnyFlags(Flags, ERegexPatternFlags::CaseInsensitive));
	Compiled = Result.GetValueOr(nullptr);
	Status = Result.GetStatus().WithContext("Cannot use the regular expression '" + Source + "'");
	UE_CLOG(!Status, LogCore, Warning, "%s", *Status.GetError());
}

FRegexMatcher::FRegexMatcher(const FRegexPattern& Pattern, FString Input)
	: Search(MakeShared<ZConstruct::Detail::FRegexSearch>())
{
	Search->Input = MoveTemp(Input);
	Search->Pattern = Pattern.Compiled;
	SetLimits(0, Search->Input.Len());
}

bool FRegexMatcher::FindNext()
{
	Search->Bounds = Search->Running ? Search->Running->FindNext() : TArray<int32>();
	return !Search->Bounds.IsEmpty();
}

int32 FRegexMatcher::GetCaptureGroupBeginning(int32 Index) const
{
	return Search->GetBound(Index, 0);
}

int32 FRegexMatcher::GetCaptureGroupEnding(int32 Index) const
{
	return Search->GetBound(Index, 1);
}

FString FRegexMatcher::GetCaptureGroup(int32 Index) const
{
	return Search->Input.Left(GetCaptureGroupEnding(Index)).RightChop(GetCaptureGroupBeginning(Index));
}

void FRegexMatcher::SetLimits(int32 Begin, int32 End)
{
	const FStringView Head = FStringView(Search->Input).Left(End);
	Search->Begin = Head.Left(Begin).Len();
	Search->End = Head.Len();
	Search->Bounds.Reset();
	Search->Running = Search->Pattern ? Search->Pattern->Search(Search->Input, Search->Begin, Search->End) : nullptr;
}

int32 FRegexMatcher::GetBeginLimit() const
{
	return Search->Begin;
}

int32 FRegexMatcher::GetEndLimit() const
{
	return Search->End;
}
