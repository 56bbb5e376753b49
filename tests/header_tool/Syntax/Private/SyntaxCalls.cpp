#include "SyntaxCalls.h"

#include "A/Item.h"

#include UE_INLINE_GENERATED_CPP_BY_NAME(SyntaxCalls)

UNamed::UNamed(const FObjectInitializer& ObjectInitializer)
	: Super(ObjectInitializer)
{
}

UCaller::UCaller(const FObjectInitializer& ObjectInitializer)
	: Super(ObjectInitializer)
	, Title(TEXT("First"))
{
}

bool UCaller::Retitle_Implementation(FString NewTitle, FString& OutOldTitle)
{
	OutOldTitle = Title;
	Title = MoveTemp(NewTitle);
	return true;
}

int32 UCaller::Measure_Implementation(const FLeftItem& Item, UCaller*, int32& OutCalls)
{
	++OutCalls;
	return Item.Right.Size;
}

void UCaller::ServerSetScore_Implementation(int32 NewScore)
{
	Score = NewScore;
}

bool UCaller::ServerSetScore_Validate(int32 NewScore)
{
	return NewScore >= 0;
}
