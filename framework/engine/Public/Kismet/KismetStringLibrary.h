#pragma once

#include "Kismet/BlueprintFunctionLibrary.h"

#include "KismetStringLibrary.generated.h"

/** FString as Blueprint sees it. Positions count bytes. */
UCLASS()
class ENGINE_API UKismetStringLibrary : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintPure)
	static FString Conv_DoubleToString(double InDouble) { return FString::SanitizeFloat(InDouble); }

	UFUNCTION(BlueprintPure)
	static FString Conv_IntToString(int32 InInt) { return FString::FromInt(InInt); }

	UFUNCTION(BlueprintPure)
	static FString Conv_Int64ToString(int64 InInt) { return FString::FromInt(InInt); }

	UFUNCTION(BlueprintPure)
	static FString Conv_ByteToString(uint8 InByte) { return FString::FromInt(InByte); }

	UFUNCTION(BlueprintPure)
	static FString Conv_BoolToString(bool InBool) { return InBool ? "true" : "false"; }

	UFUNCTION(BlueprintPure)
	static FString Conv_NameToString(FName InName) { return InName.ToString(); }

	UFUNCTION(BlueprintPure)
	static FString Conv_ObjectToString(UObject* InObj) { return GetNameSafe(InObj); }

	UFUNCTION(BlueprintPure)
	static FString Conv_VectorToString(FVector InVec) { return InVec.ToString(); }

	UFUNCTION(BlueprintPure)
	static FString Conv_Vector2dToString(FVector2D InVec) { return InVec.ToString(); }

	UFUNCTION(BlueprintPure)
	static FString Conv_IntVectorToString(FIntVector InIntVec) { return InIntVec.ToString(); }

	UFUNCTION(BlueprintPure)
	static FString Conv_IntPointToString(FIntPoint InIntPoint) { return InIntPoint.ToString(); }

	UFUNCTION(BlueprintPure)
	static FString Conv_RotatorToString(FRotator InRot) { return InRot.ToString(); }

	UFUNCTION(BlueprintPure)
	static FString Conv_ColorToString(FLinearColor InColor) { return InColor.ToString(); }

	UFUNCTION(BlueprintPure)
	static FString Conv_TransformToString(const FTransform& InTrans)
	{
		return "Translation: " + InTrans.GetTranslation().ToString() + " Rotation: " + InTrans.Rotator().ToString()
			+ " Scale: " + InTrans.GetScale3D().ToString();
	}

	UFUNCTION(BlueprintPure)
	static FName Conv_StringToName(const FString& InString) { return FName(InString); }

	UFUNCTION(BlueprintPure)
	static int32 Conv_StringToInt(const FString& InString) { return FCString::Atoi(*InString); }

	UFUNCTION(BlueprintPure)
	static int64 Conv_StringToInt64(const FString& InString) { return FCString::Atoi64(*InString); }

	UFUNCTION(BlueprintPure)
	static double Conv_StringToDouble(const FString& InString) { return FCString::Atod(*InString); }

	UFUNCTION(BlueprintPure)
	static void Conv_StringToVector(const FString& InString, FVector& OutConvertedVector, bool& OutIsValid)
	{
		OutIsValid = OutConvertedVector.InitFromString(InString);
	}

	UFUNCTION(BlueprintPure)
	static void Conv_StringToVector2D(const FString& InString, FVector2D& OutConvertedVector2D, bool& OutIsValid)
	{
		OutIsValid = OutConvertedVector2D.InitFromString(InString);
	}

	UFUNCTION(BlueprintPure)
	static void Conv_StringToRotator(const FString& InString, FRotator& OutConvertedRotator, bool& OutIsValid)
	{
		OutIsValid = OutConvertedRotator.InitFromString(InString);
	}

	UFUNCTION(BlueprintPure)
	static void Conv_StringToColor(const FString& InString, FLinearColor& OutConvertedColor, bool& OutIsValid)
	{
		OutIsValid = OutConvertedColor.InitFromString(InString);
	}

	UFUNCTION(BlueprintPure)
	static FString Concat_StrStr(const FString& A, const FString& B) { return A + B; }

	UFUNCTION(BlueprintPure)
	static bool EqualEqual_StrStr(const FString& A, const FString& B) { return A.Equals(B); }

	UFUNCTION(BlueprintPure)
	static bool EqualEqual_StriStri(const FString& A, const FString& B) { return A == B; }

	UFUNCTION(BlueprintPure)
	static bool NotEqual_StrStr(const FString& A, const FString& B) { return !A.Equals(B); }

	UFUNCTION(BlueprintPure)
	static bool NotEqual_StriStri(const FString& A, const FString& B) { return A != B; }

	UFUNCTION(BlueprintPure)
	static int32 Len(const FString& S) { return S.Len(); }

	UFUNCTION(BlueprintPure)
	static bool IsEmpty(const FString& InString) { return InString.IsEmpty(); }

	UFUNCTION(BlueprintPure)
	static bool IsNumeric(const FString& SourceString) { return SourceString.IsNumeric(); }

	UFUNCTION(BlueprintPure)
	static FString GetSubstring(const FString& SourceString, int32 StartIndex = 0, int32 Length = 1)
	{
		return SourceString.Mid(StartIndex, Length);
	}

	UFUNCTION(BlueprintPure)
	static int32 FindSubstring(const FString& SearchIn, const FString& Substring, bool bUseCase = false,
		bool bSearchFromEnd = false, int32 StartPosition = -1)
	{
		return SearchIn.Find(Substring, bUseCase ? ESearchCase::CaseSensitive : ESearchCase::IgnoreCase,
			bSearchFromEnd ? ESearchDir::FromEnd : ESearchDir::FromStart, StartPosition);
	}

	UFUNCTION(BlueprintPure)
	static bool Contains(
		const FString& SearchIn, const FString& Substring, bool bUseCase = false, bool bSearchFromEnd = false)
	{
		return FindSubstring(SearchIn, Substring, bUseCase, bSearchFromEnd) != INDEX_NONE;
	}

	/** The code point that starts at the position, or 0 if there is none. */
	UFUNCTION(BlueprintPure)
	static int32 GetCharacterAsNumber(const FString& SourceString, int32 Index = 0);

	/** Whole characters, whatever their size in bytes. */
	UFUNCTION(BlueprintPure)
	static TArray<FString> GetCharacterArrayFromString(const FString& SourceString);

	UFUNCTION(BlueprintPure)
	static TArray<FString> ParseIntoArray(
		const FString& SourceString, const FString& Delimiter = " ", bool CullEmptyStrings = true);

	UFUNCTION(BlueprintPure)
	static FString JoinStringArray(const TArray<FString>& SourceArray, const FString& Separator = " ")
	{
		return FString::Join(SourceArray, Separator);
	}

	UFUNCTION(BlueprintPure)
	static int32 CullArray([[maybe_unused]] const FString& SourceString, TArray<FString>& InArray);

	UFUNCTION(BlueprintPure)
	static FString ToUpper(const FString& SourceString) { return SourceString.ToUpper(); }

	UFUNCTION(BlueprintPure)
	static FString ToLower(const FString& SourceString) { return SourceString.ToLower(); }

	UFUNCTION(BlueprintPure)
	static FString LeftPad(const FString& SourceString, int32 ChCount) { return SourceString.LeftPad(ChCount); }

	UFUNCTION(BlueprintPure)
	static FString RightPad(const FString& SourceString, int32 ChCount) { return SourceString.RightPad(ChCount); }

	/** Trims the start only. */
	UFUNCTION(BlueprintPure)
	static FString Trim(const FString& SourceString) { return SourceString.TrimStart(); }

	UFUNCTION(BlueprintPure)
	static FString TrimTrailing(const FString& SourceString) { return SourceString.TrimEnd(); }

	UFUNCTION(BlueprintPure)
	static FString Reverse(const FString& SourceString) { return SourceString.Reverse(); }

	UFUNCTION(BlueprintPure)
	static FString Left(const FString& SourceString, int32 Count) { return SourceString.Left(Count); }

	UFUNCTION(BlueprintPure)
	static FString LeftChop(const FString& SourceString, int32 Count) { return SourceString.LeftChop(Count); }

	UFUNCTION(BlueprintPure)
	static FString Right(const FString& SourceString, int32 Count) { return SourceString.Right(Count); }

	UFUNCTION(BlueprintPure)
	static FString RightChop(const FString& SourceString, int32 Count) { return SourceString.RightChop(Count); }

	UFUNCTION(BlueprintPure)
	static FString Mid(const FString& SourceString, int32 Start, int32 Count) { return SourceString.Mid(Start, Count); }

	/** Minutes, seconds and hundredths, as 01:05.25. */
	UFUNCTION(BlueprintPure)
	static FString TimeSecondsToString(float InSeconds);

	UFUNCTION(BlueprintPure)
	static bool StartsWith(
		const FString& SourceString, const FString& InPrefix, ESearchCase::Type SearchCase = ESearchCase::IgnoreCase)
	{
		return SourceString.StartsWith(InPrefix, SearchCase);
	}

	UFUNCTION(BlueprintPure)
	static bool EndsWith(
		const FString& SourceString, const FString& InSuffix, ESearchCase::Type SearchCase = ESearchCase::IgnoreCase)
	{
		return SourceString.EndsWith(InSuffix, SearchCase);
	}

	UFUNCTION(BlueprintPure)
	static bool MatchesWildcard(
		const FString& SourceString, const FString& Wildcard, ESearchCase::Type SearchCase = ESearchCase::IgnoreCase)
	{
		return SourceString.MatchesWildcard(Wildcard, SearchCase);
	}

	UFUNCTION(BlueprintPure)
	static FString Replace(const FString& SourceString, const FString& From, const FString& To,
		ESearchCase::Type SearchCase = ESearchCase::IgnoreCase)
	{
		return SourceString.Replace(From, To, SearchCase);
	}

	UFUNCTION(BlueprintCallable)
	static int32 ReplaceInline(UPARAM(ref) FString& SourceString, const FString& SearchText,
		const FString& ReplacementText, ESearchCase::Type SearchCase = ESearchCase::IgnoreCase)
	{
		return SourceString.ReplaceInline(SearchText, ReplacementText, SearchCase);
	}

	UFUNCTION(BlueprintPure)
	static bool Split(const FString& SourceString, const FString& InStr, FString& LeftS, FString& RightS,
		ESearchCase::Type SearchCase = ESearchCase::IgnoreCase, ESearchDir::Type SearchDir = ESearchDir::FromStart)
	{
		return SourceString.Split(InStr, &LeftS, &RightS, SearchCase, SearchDir);
	}
};
