#pragma once

#include "Novel/NovelPlayback.h"

#include "DoubleNode.generated.h"

/** Doubles a number, with a remark and a sound. */
UCLASS(meta = (DisplayName = "Double"))
class UDoubleNode : public UNovelNode
{
	GENERATED_BODY()

public:
	void Perform(FNovelPlayback& Playback) const override
	{
		if (Variable && Playback.SetValue(*Variable, LexToString(2 * FCString::Atoi64(*Playback.GetValue(*Variable)))))
		{
			Playback.Say(nullptr, Remark);
			Playback.Sounds.Add(Jingle);
		}
	}

	UPROPERTY(EditAnywhere)
	TObjectPtr<UNovelVariable> Variable;

	UPROPERTY(EditAnywhere)
	FNovelText Remark;

	UPROPERTY(EditAnywhere, meta = (GetOptions = "GetSounds"))
	FString Jingle;
};
