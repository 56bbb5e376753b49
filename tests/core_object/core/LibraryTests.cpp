#include "Core.h"
#include "Features/IModularFeatures.h"
#include "GenericPlatform/GenericPlatformHttp.h"
#include "HAL/PlatformFileManager.h"
#include "HAL/PlatformStackWalk.h"
#include "Math/SpringMath.h"
#include "Misc/EngineVersionComparison.h"
#include "Misc/FrameValue.h"
#include "ProfilingDebugging/CountersTrace.h"
#include "ProfilingDebugging/CsvProfiler.h"
#include "ScratchDirectory.h"
#include "StringChecks.h"
#include "UObject/DevObjectVersion.h"

#if !UE_VERSION_NEWER_THAN(5, 4, 9) || UE_VERSION_OLDER_THAN(5, 5, 0) || UE_VERSION_NEWER_THAN(5, 5, 0) \
	|| !UE_VERSION_OLDER_THAN(6, 0, 0)
#error The version macros do not place us at 5.5.0
#endif

static_assert(TIsDerivedFrom<FMemoryWriter, FArchive>::IsDerived && TIsUEnumClass<EBase64Mode>::Value
	&& !TIsUEnumClass<EFileRead>::Value);
static_assert(TIsArrayOrRefOfTypeByPredicate<const TCHAR (&)[3], TIsCharEncodingCompatibleWithTCHAR>::Value);
static_assert(std::is_same_v<TElementType_T<TArray<FPlatformTypes::uint32>>, uint32>);

DECLARE_STATS_GROUP(TEXT("Library"), STATGROUP_Library, STATCAT_Advanced);
DECLARE_CYCLE_STAT_EXTERN(TEXT("Think"), STAT_LibraryThink, STATGROUP_Library, );
DEFINE_STAT(STAT_LibraryThink);
DECLARE_DWORD_COUNTER_STAT(TEXT("Shots"), STAT_LibraryShots, STATGROUP_Library);
TRACE_DECLARE_INT_COUNTER(LibraryAlive, TEXT("Alive"));

namespace
{
struct FStructuredItem
{
	friend void operator<<(FStructuredArchive::FSlot Slot, FStructuredItem& Item)
	{
		FStructuredArchive::FRecord Record = Slot.EnterRecord();
		Record << SA_VALUE(TEXT("Name"), Item.Name) << SA_VALUE(TEXT("Parts"), Item.Parts);
		if (TOptional<FStructuredArchive::FSlot> Field = Record.TryEnterField(TEXT("Charge"), Item.Charge != 0))
		{
			*Field << Item.Charge;
		}
	}
	bool operator==(const FStructuredItem&) const = default;

	FName Name;
	TArray<int32> Parts;
	float Charge = 0;
};

int32 VARARGS FormatIntoEight(TCHAR (&Buffer)[8], const TCHAR* Format, ...)
{
	int32 Result = 0;
	GET_VARARGS_RESULT(Buffer, 8, 7, Format, Format, Result);
	return Result;
}

FORCENOINLINE TArray<FProgramCounterSymbolInfo> GetStackFromBelow(int32 IgnoreCount)
{
	TArray<FProgramCounterSymbolInfo> Stack = FPlatformStackWalk::GetStack(IgnoreCount, 3);
	Stack.Shrink(); // So that the call is not the function's last act.
	return Stack;
}
}

TEST_CASE("Base64 follows RFC 4648, and refuses what is not Base64", "[library]")
{
	const TCHAR* const Vectors[][2] = {
		{"", ""}, {"f", "Zg=="}, {"fo", "Zm8="}, {"foobar", "Zm9vYmFy"}, {"\xC3\xBF?>", "w78/Pg=="}};
	for (const auto& [Plain, Encoded] : Vectors)
	{
		FString Decoded = "old";
		CHECK_TEXT(FBase64::Encode(FString(Plain)), Encoded);
		CHECK((FBase64::Decode(Encoded, Decoded) && Decoded.Equals(Plain)
			&& FBase64::GetDecodedDataSize(Encoded) == uint32(Decoded.Len())));
	}
	CHECK_TEXT(FBase64::Encode(TArray<uint8>{0xFB, 0xFF}, EBase64Mode::UrlSafe), "-_8=");
	FString Text;
	CHECK((FBase64::Decode("Zm9v\r\nYmE\r\n", Text) && Text == "fooba"));
	for (const TCHAR* Bad : {"Z", "Zg=", "Zg==Zg==", "Zm9v=", "Z g=", "-_8="})
	{
		CHECK((!FBase64::Decode(Bad, Text) && Text == "fooba"));
	}
}

TEST_CASE("Text helpers give the expected text", "[library]")
{
	using FHttp = FGenericPlatformHttp;
	const TCHAR* Url = "https://ada:pw@example.org:8080/a/b?x=1&say=a%20b#top";
	const uint8 Bytes[] = {0, 171, 255};
	uint8 Back[3] = {};
	TCHAR Buffer[8];
	FEngineVersion Version;
	FString Scheme;
	FText Title;
	const TCHAR* Stream = " ; remark\r\n go";
	FParse::Next(&Stream);
	CHECK((FEngineVersion::Parse("4.27.2-18+Main", Version) && !FEngineVersion::Parse("5.x.0", Version)
		&& FEngineVersion::Current().IsCompatibleWith(Version)));
	CHECK((FParse::SchemeNameFromURI(Url, Scheme) && FParse::Value("A=1 Title=\"Hi there\"", "Title=", Title)));
	CHECK((!FParse::Value("Key=12345678", "Key=", Buffer, 8) && FormatIntoEight(Buffer, "%d", 12345678) == -1
		&& FormatIntoEight(Buffer, "%s!", "ok") == 3));
	CHECK((StringToBytes(BytesToString(Bytes, 3), Back, 3) == 3 && !FString::ToBlob("256", Back, 3)
		&& !FString::ToHexBlob("00112233", Back, 3)));
	const TPair<FString, const TCHAR*> Cases[] = {{FHttp::UrlEncode("a b/ü~"), "a%20b%2F%C3%BC~"},
		{FHttp::UrlDecode("%C3%bc%2 %zz%41"), "ü%2 %zzA"}, {FHttp::HtmlEncode("<a&b>"), "&lt;a&amp;b&gt;"},
		{FHttp::GetUrlDomain(Url), "example.org"}, {FHttp::GetUrlDomain("http://[::1]/x"), "[::1]"},
		{FString::FromInt(FHttp::GetUrlPort(Url).Get(0)), "8080"}, {FHttp::GetUrlPath(Url), "/a/b"},
		{FHttp::GetUrlPath("host?q#f", true), "/?q"}, {FHttp::GetUrlParameter(Url, "say").Get(""), "a b"},
		{FString::FromBlob(Back, 3), "000171255"}, {BytesToHexLower(Bytes, 3), "00abff"},
		{Version.ToString(), "4.27.2-18+Main"},
		{FEngineVersion::Current().ToString(EVersionComponent::Patch), ENGINE_VERSION_STRING}, {Scheme, "https"},
		{Title.ToString(), "Hi there"}, {Stream, "go"}, {Buffer, "ok!"}, {FCString::Spc(2), "  "},
		{FPaths::CreateStandardFilename("a\\b//../c"), "a/c"}, {FName(NAME_Default).ToString(), "Default"}};
	for (const auto& [Actual, Expected] : Cases)
	{
		CHECK_TEXT(Actual, Expected);
	}
	CHECK((FName("default") == NAME_Default && FPaths::ValidatePath("/a/b.txt") && !FPaths::ValidatePath("/a/b?.txt")));
}

TEST_CASE("A structured archive reads back what it wrote, and stops at a count that the data cannot hold", "[library]")
{
	TArray<FStructuredItem> Saved{{"Sword", {1, 2}, 0}, {"Wand", {}, 0.5f}};
	TArray<FStructuredItem> Loaded{{"Old", {}, 0}};
	TArray64<uint8> Bytes;
	FMemoryWriter64 Writer(Bytes);
	FStructuredArchiveFromArchive(Writer).GetSlot() << Saved;
	FMemoryReader Reader(Bytes);
	FStructuredArchiveFromArchive(Reader).GetSlot() << Loaded;
	CHECK((Loaded == Saved && Reader.AtEnd() && Reader.UEVer() >= VER_UE4_COOKED_ASSETS_IN_EDITOR_SUPPORT));
	Bytes[3] = 0x7F;
	Reader.Seek(0);
	FStructuredArchiveFromArchive(Reader).GetSlot() << Loaded;
	CHECK((Reader.IsError() && Loaded.IsEmpty()));

	const FDevVersionRegistration Registration(FGuid(9, 8, 7, 6), 3, "Dev-Library");
	CHECK(FCurrentCustomVersions::Get(FGuid(9, 8, 7, 6))->Version == 3);
}

TEST_CASE("The platform file reads, writes, copies and describes", "[library]")
{
	const FScratchDirectory Directory;
	IPlatformFile& Files = FPlatformFileManager::Get().GetPlatformFile();
	const FString Path = Directory.Write("From/Deep/a.ini", "one\r\n");
	TUniquePtr<IFileHandle> Handle(Files.OpenWrite(*Path, true, true));
	uint8 Read[4] = {};
	CHECK((Handle->Write(reinterpret_cast<const uint8*>("two"), 3) && Handle->SeekFromEnd(-3) && Handle->Tell() == 5));
	CHECK((Handle->Read(Read, 2) && Read[1] == 'w' && !Handle->Read(Read, 2)));
	Handle.Reset();

	const FDateTime Stamp(2020, 2, 29, 1, 2, 3, 400);
	CHECK((Files.SetTimeStamp(*Path, Stamp) && Files.SetReadOnly(*Path, true) && !Files.OpenWrite(*Path)
		&& !Files.OpenRead(*Directory.Root)));
	const FFileStatData Facts = IFileManager::Get().GetStatData(*Path);
	CHECK((Facts.FileSize == 8 && Facts.bIsReadOnly && Facts.ModificationTime == Stamp
		&& !Files.GetStatData("").bIsValid));

	const FString From = Directory.Root / "From";
	CHECK((!Files.CopyDirectoryTree(*(From / "Inside"), *From, true)
		&& Files.CopyDirectoryTree(*(Directory.Root / "To"), *(From + "/"), false)));
	TArray<FString> Found;
	Files.FindFilesRecursively(Found, *(Directory.Root / "To"), ".INI");
	REQUIRE(Found == TArray<FString>{Directory.Root / "To/Deep/a.ini"});
	FString Lines;
	FFileHelper::LoadFileToStringWithLineVisitor(*Found[0], [&](FStringView Line) { Lines += FString(Line) + "|"; });
	CHECK_TEXT(Lines, "one|two|");

	struct FCounter : IPlatformFile::FDirectoryVisitor
	{
		bool Visit(const TCHAR*, bool bIsDirectory) override { return Count += bIsDirectory, true; }
		int32 Count = 0;
	} Counter;
	CHECK((IFileManager::Get().IterateDirectoryRecursively(*Directory.Root, Counter) && Counter.Count == 4));
}

TEST_CASE("Profiling macros feed the trace, and what lasts a frame ends with it", "[library]")
{
	const TGuardValue<uint64> Frame(GFrameCounter, GFrameCounter);
	const TFrameValue<int32> Cached(4);
	CHECK(Cached.GetValue() == 4);
	FBootTrace::Start();
	for (int32 Round = 0; Round < 2; ++Round, ++GFrameCounter)
	{
		SCOPE_CYCLE_COUNTER(STAT_LibraryThink);
		CONDITIONAL_SCOPE_CYCLE_COUNTER(STAT_LibraryThink, false);
		TRACE_CPUPROFILER_EVENT_SCOPE(FAgent::Aim)
		INC_DWORD_STAT_BY(STAT_LibraryShots, 2);
		TRACE_COUNTER_INCREMENT(LibraryAlive);
	}
	CSV_CUSTOM_STAT(Game, Load, 0.5, ECsvCustomStatOp::Set);
	TRACE_BOOKMARK(TEXT("Wave %d"), 2);
	CHECK_TEXT(FString::JoinBy(FBootTrace::Stop(), " ", [](const FBootTraceSpan& Span)
				   { return FString::ChrN(Span.Depth, '>') + Span.Name + Span.Subject; }),
		"Think >FAgent::Aim >>Shots2 >>Alive1 Think >FAgent::Aim >>Shots2 >>Alive2 Game/Load0.5 Wave 2");
	CHECK((!Cached.IsSet() && Cached.TryGetValue(9) == 9));
}

TEST_CASE("A stack walk starts at the caller, or further out", "[library]")
{
	const TArray<FProgramCounterSymbolInfo> Inner = GetStackFromBelow(0);
	const TArray<FProgramCounterSymbolInfo> Outer = GetStackFromBelow(1);
	REQUIRE((Inner.Num() == 3 && Outer.Num() == 3));
	CHECK(Inner[2].ProgramCounter == Outer[1].ProgramCounter);
	CHECK_CONTAINS(Inner[0].ModuleName, FPlatformProcess::ExecutableName());
}

TEST_CASE("A spring follows its equation, whatever the step", "[library]")
{
	for (const float Damping : {0.0f, 0.3f, 1.0f, 2.5f})
	{
		const double Omega = UE_DOUBLE_TWO_PI;
		double Value = 1;
		double Rate = 2;
		for (int32 Step = 0; Step < 70000; ++Step)
		{
			Rate += 1e-5 * (Omega * Omega * (5 - Value) + 2 * Damping * Omega * (3 - Rate));
			Value += 1e-5 * Rate;
		}
		FVector Exact(1);
		FVector ExactRate(2);
		FMath::SpringDamper(Exact, ExactRate, FVector(5), FVector(3), 0.7f, 1, Damping);
		CHECK((Exact.Equals(FVector(Value), 0.01) && ExactRate.Equals(FVector(Rate), 0.01)));
	}

	float Coarse[3] = {};
	float Fine[3] = {};
	float Walked = 0;
	SpringMath::SpringCharacterUpdate(Coarse[0], Coarse[1], Coarse[2], 4.0f, 0.5f, 1);
	for (int32 Step = 0; Step < 1000; ++Step)
	{
		SpringMath::CriticalSpringDamper(Fine[1], Fine[2], 4, 0.5f, 0.001f);
		Walked += Fine[1] * 0.001f;
	}
	CHECK(Coarse[0] == Approx(Walked).margin(0.01));

	FQuat Rotation = FRotator(0, 170, 0).Quaternion();
	FVector Spin;
	SpringMath::CriticalSpringDamperQuat(Rotation, Spin, FRotator(0, -170, 0).Quaternion(), 1, 0.2f);
	CHECK((FMath::IsWithin(Rotation.Rotator().Yaw, 170.5, 180) && Spin.Z > 0));
}

TEST_CASE("Geometry finds the expected points", "[library]")
{
	const FVector A(0, 0, 0);
	const FVector B(4, 0, 0);
	const FVector C(0, 4, 0);
	FVector Points[7];
	FMath::SegmentDistToSegment(A, B, {6, -1, 2}, {6, 1, 2}, Points[0], Points[1]);
	CHECK((FMath::SegmentTriangleIntersection({1, 1, 2}, {1, 1, -2}, A, B, C, Points[2], Points[3])
		&& !FMath::SegmentTriangleIntersection({3, 3, 2}, {3, 3, -2}, A, B, C, Points[2], Points[3])
		&& FMath::SegmentIntersection2D(A, {2, 2, 0}, B, C, Points[4])
		&& !FMath::SegmentIntersection2D(A, B, C, C + B, Points[4])
		&& FMath::IntersectPlanes3(Points[5], {1, 0, 0, 1}, {0, 1, 0, 2}, {0, 0, 1, 3})));
	const FQuat Turn(FVector::UpVector, 1);
	const TPair<FVector, FVector> Cases[] = {{Points[0], B}, {Points[1], FVector(6, 0, 2)},
		{Points[2], FVector(1, 1, 0)}, {Points[3], FVector::UpVector}, {Points[4], FVector(2, 2, 0)},
		{Points[5], FVector(1, 2, 3)}, {FMath::ComputeBaryCentric2D({1, 2, 9}, A, B, C), FVector(0.25, 0.25, 0.5)},
		{FMath::ClosestPointOnTriangleToPoint({4, 4, 1}, A, B, C), FVector(2, 2, 0)},
		{FRay(A, B).ClosestPoint({-3, 1, 0}), A}, {FVector::SlerpVectorToDirection(B, C, 1), C},
		{Turn.Log().Exp().ToRotationVector(), FVector::UpVector},
		{FVector(0.6, 0, 0.8).UnitCartesianToSpherical().SphericalToUnitCartesian(), FVector(0.6, 0, 0.8)},
		{FMath::CubicCRSplineInterp(A, B, C, A, 0, 1, 2, 3, 2), C}};
	for (const auto& [Actual, Expected] : Cases)
	{
		INFO(*Actual.ToString());
		CHECK(Actual.Equals(Expected));
	}
	const FBox Box(A, FVector(1));
	CHECK((FMath::LineBoxIntersection(Box, {-1, 0.5, 0.5}, {2, 0.5, 0.5}, {3, 0, 0})
		&& !FMath::LineBoxIntersection(Box, {-1, 2, 0}, {2, 2, 0}, {3, 0, 0})));
	CHECK((FMath::FixedTurn(350, 20, 15) == 5 && FMath::LeastCommonMultiplier(4, 6) == 12
		&& FMath::InterpStep(0.0f, 8.0f, 0.5f, 3) == 4));
	CHECK((FMath::IsNearlyEqualByULP(1.0f, 1 + 4 * FLT_EPSILON) && !FMath::IsNearlyEqualByULP(1.0f, 1 + 5 * FLT_EPSILON)
		&& FMath::IsNearlyEqualByULP(0.0, -0.0, 0)));
}

TEST_CASE("Noise is smooth and bounded, and seeded randomness repeats", "[library]")
{
	const FRandomStream Random(FName("Cave"));
	float Widest = 0;
	bool bHolds = true;
	for (int32 Round = 0; Round < 300; ++Round)
	{
		const FVector At = Random.RandPointInBox({FVector(-50), FVector(50)});
		Widest =
			FMath::Max3(Widest, FMath::Abs(FMath::PerlinNoise3D(At)), FMath::Abs(FMath::PerlinNoise1D(float(At.X))));
		bHolds &= FMath::IsNearlyEqual(FMath::PerlinNoise3D(At), FMath::PerlinNoise3D(At + 0.001), 0.01);
		bHolds &= FMath::Abs(Random.VRandCone(FVector::RightVector, 1, 0.1f).Z) <= 0.1;
	}
	CHECK((bHolds && FMath::IsWithinInclusive(Widest, 0.3f, 1.0f) && FMath::PerlinNoise2D({3, -2}) == 0));
	const int32 Seed = FMath::GetRandSeed();
	const float First = FMath::SRand();
	FMath::SRandInit(Seed);
	CHECK((FMath::SRand() == First && FMath::SRand() != First
		&& FRandomStream(FName("cave")).GetInitialSeed() == Random.GetInitialSeed()));
}

TEST_CASE("Modular features are found by name, in order, until they are unregistered")
{
	struct FForecast : IModularFeature
	{
	};
	FForecast Rain;
	FForecast Snow;
	IModularFeatures& Features = IModularFeatures::Get();
	FString Events;
	const FDelegateHandle Added = Features.OnModularFeatureRegistered().AddLambda(
		[&](const FName& Type, auto*) { Events += "+" + Type.ToString(); });
	const FDelegateHandle Removed = Features.OnModularFeatureUnregistered().AddLambda(
		[&](const FName& Type, auto*) { Events += "-" + Type.ToString(); });

	for (FForecast* Forecast : {&Rain, &Snow, &Rain})
	{
		Features.RegisterModularFeature("Sky", Forecast);
	}
	CHECK(Features.GetModularFeatureImplementations<FForecast>("Sky") == TArray<FForecast*>{&Rain, &Snow});
	CHECK_FALSE(Features.IsModularFeatureAvailable("Sea"));

	Features.UnregisterModularFeature("Sky", &Rain);
	Features.UnregisterModularFeature("Sky", &Rain);
	CHECK(&Features.GetModularFeature<FForecast>("Sky") == &Snow);
	Features.UnregisterModularFeature("Sky", &Snow);
	CHECK_FALSE(Features.IsModularFeatureAvailable("Sky"));
	CHECK(Events == "+Sky+Sky-Sky-Sky");

	Features.OnModularFeatureRegistered().Remove(Added);
	Features.OnModularFeatureUnregistered().Remove(Removed);
}
