#include "TerminalViewport.h"

#include "Engine/World.h"
#include "GlyphComponent.h"
#include "RushField.h"
#include "RushState.h"
#include "Scene.h"

#include <cstdio>
#include <unistd.h>

void UTerminalViewport::Init(UGameInstance* OwningGameInstance)
{
	Super::Init(OwningGameInstance);
	termios Mode{};
	if (isatty(STDOUT_FILENO) && tcgetattr(STDIN_FILENO, &Mode) == 0)
	{
		SavedMode = Mode;
		Mode.c_lflag &= ~(ICANON | ECHO);
		Mode.c_cc[VMIN] = Mode.c_cc[VTIME] = 0;
		tcsetattr(STDIN_FILENO, TCSANOW, &Mode);
		std::fputs("\033[2J\033[14;1H", stdout);
	}
}

void UTerminalViewport::BeginDestroy()
{
	if (SavedMode)
	{
		tcsetattr(STDIN_FILENO, TCSAFLUSH, &SavedMode.GetValue());
	}
	Super::BeginDestroy();
}

void UTerminalViewport::Tick(float DeltaTime)
{
	Super::Tick(DeltaTime);
	if (SavedMode)
	{
		ReadKeys();
		Draw();
	}
}

void UTerminalViewport::Press(FKey Key)
{
	InputKey({HeldKey, IE_Released});
	InputKey({Key, IE_Pressed});
	HeldKey = Key;
}

void UTerminalViewport::ReadKeys()
{
	char Bytes[64];
	const ssize_t Count = read(STDIN_FILENO, Bytes, sizeof(Bytes));
	for (ssize_t Index = 0; Index < Count; ++Index)
	{
		// An arrow key is the escape character, a bracket, and a letter from A to D.
		if (Bytes[Index] == '\033' && Index + 2 < Count && Bytes[Index + 2] >= 'A' && Bytes[Index + 2] <= 'D')
		{
			const FKey Arrows[] = {EKeys::Up, EKeys::Down, EKeys::Right, EKeys::Left};
			Press(Arrows[Bytes[Index + 2] - 'A']);
			Index += 2;
		}
		else
		{
			Press(FName(1, &Bytes[Index], FNAME_Find));
		}
	}
}

void UTerminalViewport::Draw() const
{
	const ARushField* Field = ARushField::Of(this);
	const auto* State = Field ? GetWorld()->GetGameState<ARushState>() : nullptr;
	if (!State)
	{
		return;
	}
	TMap<FIntPoint, const UGlyphComponent*> Cells;
	for (const FPrimitiveSceneProxy* Proxy : GetWorld()->Scene->GetPrimitives())
	{
		const FVector Place = Proxy->GetBounds().Origin / CellSize;
		const auto* Look = Cast<UGlyphComponent>(Proxy->GetComponent());
		const UGlyphComponent*& Shown =
			Cells.FindOrAdd(FIntPoint(FMath::RoundToInt32(Place.X), FMath::RoundToInt32(Place.Y)));
		Shown = Look && Proxy->IsShown() && (!Shown || Look->Layer > Shown->Layer) ? Look : Shown;
	}

	// The cursor is saved and restored around the picture, so the log scrolls on below it.
	FString Screen = FString::Printf(TEXT("\0337\033[H%s, %s.  %s\033[K\n\n"), *GetWorld()->GetMapName(),
		*State->DescribeMatch(), *State->DescribeScores());
	for (int32 Y = 0; Y < Field->GetSize().Y; ++Y)
	{
		for (int32 X = 0; X < Field->GetSize().X; ++X)
		{
			const UGlyphComponent* Look = Cells.FindRef({X, Y});
			Screen += (Look ? Look->Glyph : FString(TEXT("."))) + TEXT(" ");
		}
		Screen += TEXT("\033[K\n");
	}
	Screen +=
		GetWorld()->IsPaused() ? TEXT("\nPaused.") : TEXT("\nArrows or WASD steer, space stops, P pauses, Q quits.");
	std::printf("%s\033[K\0338", *Screen);
	std::fflush(stdout);
}
