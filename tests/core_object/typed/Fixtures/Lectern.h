#pragma once

#include "UObject/SparseDelegate.h"
#include "UObject/UnrealType.h"

#include "Lectern.generated.h"

DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_OneParam(FOnPageTurned, ULectern, OnPageTurned, int32, Page);

/** Uses the rarer forms of property and thunk that plugins written for Unreal have. */
UCLASS()
class ULectern : public UObject
{
	GENERATED_BODY()

public:
	UFUNCTION()
	void Watch(TFieldPath<FProperty> Field) { Watched = MoveTemp(Field); }

	/** Gives the name of Value's property, then Prefix, and counts Value in Tally. */
	UFUNCTION(CustomThunk, meta = (CustomStructureParam = "Value"))
	FString Describe(const FString& Prefix, const int32& Value, TMap<int32, int32>& Tally);
	DECLARE_FUNCTION(execDescribe)
	{
		FString Prefix;
		Stack.StepCompiledIn<FStrProperty>(&Prefix);
		Stack.MostRecentProperty = nullptr;
		Stack.StepCompiledIn<FProperty>(nullptr);
		const FString Name = Stack.MostRecentProperty->GetName();
		const int32 Value = *reinterpret_cast<int32*>(Stack.MostRecentPropertyAddress);
		P_GET_TMAP_REF(int32, int32, Tally);
		P_FINISH;
		++Tally.FindOrAdd(Value);
		*static_cast<FString*>(RESULT_PARAM) = Name + Prefix;
	}

	UPROPERTY(BlueprintAssignable)
	FOnPageTurned OnPageTurned;

	UPROPERTY()
	TFieldPath<FProperty> Watched;

	UPROPERTY()
	TSet<TFieldPath<FStructProperty>> Indexed;

	UPROPERTY()
	FDirectoryPath Shelf;

	UPROPERTY()
	FFilePath Book;
};
