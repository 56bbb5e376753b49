#include "JsonFixtures.h"

#include <limits>

FJsonEverything MakeJsonEverything(UJsonForge* Forge)
{
	constexpr double Infinity = std::numeric_limits<double>::infinity();
	FJsonEverything Value;
	Value.bPlain = true;
	Value.bHigh = 1;
	Value.Tiny = -128;
	Value.Signed = INT64_MIN;
	Value.Unsigned = UINT64_MAX;
	Value.Floats = {0.1f, 7.038531e-26f, std::numeric_limits<float>::max(), std::numeric_limits<float>::quiet_NaN()};
	Value.Doubles = {1e-20, -0.0, 1.5, Infinity, -Infinity};
	Value.Traits = EJsonTraits::Sharp | EJsonTraits::Cursed;
	Value.Name = " Odd \"name\"";
	Value.Text = FText::FromString("Épée");
	Value.Guid = FGuid(1, 2, 3, 4);
	Value.Times = {FDateTime(2030, 12, 31, 23, 59), FDateTime(2030, 1, 1) + FTimespan(1234567)};
	Value.Span = FTimespan(-123456789);
	Value.Place = FVector(1, 2.5, -3);
	Value.Color = FColor(1, 2, 3, 4);
	Value.Fixed[2] = 9;
	Value.Items.AddDefaulted_GetRef().Metal = EJsonMetal::Gold;
	Value.Tags = {"A", "B"};
	Value.Stock.Add(EJsonMetal::Gold, 3);
	Value.Cells.Add(FIntPoint(1, 2), "here");
	Value.Maybe = 0;
	Value.Words = {"", "two\nlines"};
	Value.Pair = {-1, 1};
	Value.Counts = {{"a", 1}, {"A", 2}};
	Value.Numbers = {3, 1};
	Value.Spare.emplace().Title = "Spare";
	Value.Object = Forge;
	Value.Class = UJsonRune::StaticClass();
	Value.Weak = Forge;
	Value.Soft = TSoftObjectPtr<UObject>(FSoftObjectPath("/Game/Far.Away"));
	Value.Signal.BindDynamic(Forge, &UJsonForge::Ring);
	Value.Signals.AddDynamic(Forge, &UJsonForge::Ring);
	return Value;
}
