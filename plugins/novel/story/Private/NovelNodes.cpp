#include "Novel/NovelPlayback.h"

const FNovelSprite* UNovelCharacter::FindSprite(const FString& SpriteName) const
{
	return Sprites.FindByPredicate(
		[&](const FNovelSprite& It) { return SpriteName.IsEmpty() || It.Name == SpriteName; });
}

void UNovelStartSceneNode::Check(TArray<FString>& OutErrors) const
{
	if (!Scene)
	{
		OutErrors.Add("Choose the scene that this node plays.");
	}
}

void UNovelTextNode::Perform(FNovelPlayback& Playback) const
{
	Playback.Say(Speaker, Line);
}

FString UNovelTextNode::GetSummary() const
{
	return Speaker ? Speaker->GetLabel() + ": " + Line.Source : Line.Source;
}

void UNovelChoiceNode::Perform(FNovelPlayback& Playback) const
{
	if (!Question.Source.IsEmpty())
	{
		Playback.Say(nullptr, Question);
	}
}

void UNovelCharacterNode::Perform(FNovelPlayback& Playback) const
{
	if (!Character)
	{
		return;
	}
	TArray<FNovelActor>& Actors = Playback.GetStage().Actors;
	const auto IsThem = [Name = Character->GetName()](const FNovelActor& It) { return It.Character == Name; };
	const FNovelSprite* Look = Character->FindSprite(Sprite);
	if (Action != ENovelCharacterAction::ChangeSprite)
	{
		Actors.RemoveAll(IsThem);
	}
	if (Look && Action == ENovelCharacterAction::Show)
	{
		Actors.Add({.Character = Character->GetName(), .Picture = Look->Picture, .Place = Place});
	}
	else if (FNovelActor* Actor = Actors.FindByPredicate(IsThem); Actor && Look)
	{
		Actor->Picture = Look->Picture;
	}
}

FString UNovelCharacterNode::GetSummary() const
{
	if (!Character)
	{
		return {};
	}
	const FString Name = Character->GetLabel();
	if (Action == ENovelCharacterAction::Hide)
	{
		return Name + " leaves";
	}
	return Name + (Action == ENovelCharacterAction::Show ? " appears" : " changes") + (Sprite.IsEmpty() ? "" : ", ")
		+ Sprite;
}

void UNovelCharacterNode::GetAssets(TSet<FString>& OutPaths) const
{
	Super::GetAssets(OutPaths);
	const FNovelSprite* Look =
		Character && Action != ENovelCharacterAction::Hide ? Character->FindSprite(Sprite) : nullptr;
	if (Look && !Look->Picture.IsEmpty())
	{
		OutPaths.Add(Look->Picture);
	}
}

void UNovelCharacterNode::Check(TArray<FString>& OutErrors) const
{
	if (!Character)
	{
		OutErrors.Add("Choose a character.");
	}
	else if (const FNovelSprite* Look = Character->FindSprite(Sprite);
		Action != ENovelCharacterAction::Hide && (!Look || Look->Picture.IsEmpty()))
	{
		OutErrors.Add(Character->GetLabel() + " has no sprite " + (Sprite.IsEmpty() ? "" : "called " + Sprite + " ")
			+ "with a picture.");
	}
}

TArray<FString> UNovelCharacterNode::GetSprites() const
{
	TArray<FString> Names;
	for (const FNovelSprite& Look : (Character ? Character.Get() : GetDefault<UNovelCharacter>())->Sprites)
	{
		Names.AddUnique(Look.Name);
	}
	return Names;
}

void UNovelBackgroundNode::Perform(FNovelPlayback& Playback) const
{
	Playback.GetStage().Background = Picture;
}

void UNovelSoundNode::Perform(FNovelPlayback& Playback) const
{
	if (bIsMusic)
	{
		Playback.GetStage().Music = Sound;
	}
	else if (!Sound.IsEmpty())
	{
		Playback.Sounds.Add(Sound);
	}
}

FString UNovelSoundNode::GetSummary() const
{
	return !bIsMusic ? Sound : (Sound.IsEmpty() ? FString("The music stops") : "Music: " + Sound);
}

TResult<FString> UNovelSetVariableNode::GetOperand() const
{
	if (!Variable)
	{
		return FStatus::Error("Choose a variable.");
	}
	if (Operation != ENovelOperation::Set && !Variable->IsNumber())
	{
		return FStatus::Error(Variable->Name + " is no number, so it can only be set.");
	}
	return Variable->Parse(Value);
}

void UNovelSetVariableNode::Perform(FNovelPlayback& Playback) const
{
	TResult<FString> Result = GetOperand();
	if (Result && Operation != ENovelOperation::Set)
	{
		const double Change = FCString::Atod(**Result) * (Operation == ENovelOperation::Add ? 1 : -1);
		const double Limit = Variable->Type == ENovelType::Int ? MAX_int32 : 1e300;
		const double Sum = FCString::Atod(*Playback.GetValue(*Variable)) + Change;
		Result = FString::Printf("%.15g", FMath::Clamp(Sum, -Limit, Limit));
	}
	if (Result)
	{
		Playback.SetValue(*Variable, *Result).Check();
	}
}

FString UNovelSetVariableNode::GetSummary() const
{
	const TCHAR* Sign = Operation == ENovelOperation::Set ? " = " : (Operation == ENovelOperation::Add ? " + " : " − ");
	return Variable ? Variable->Name + Sign + GetOperand().GetValueOr(Value) : FString();
}

void UNovelSetVariableNode::Check(TArray<FString>& OutErrors) const
{
	if (const TResult<FString> Operand = GetOperand(); !Operand)
	{
		OutErrors.Add(Operand.GetError());
	}
}
