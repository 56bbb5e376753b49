#include "CoreMinimal.h"
#include "HAL/PlatformFileManager.h"
#include "Misc/CommandLine.h"
#include "Misc/IniDocument.h"
#include "ScratchDirectory.h"
#include "StringChecks.h"

#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace fs = std::filesystem;
using namespace std::string_view_literals;

static int GSyncError = 0;

/** Takes the place of the C library's in this program, so that a test can play a disk that loses what it took. */
extern "C" int fsync(int Descriptor) // NOLINT(readability-*)
{
	errno = GSyncError;
	return GSyncError != 0 ? -1 : static_cast<int>(syscall(SYS_fsync, Descriptor));
}

static FString DecodeOrError(std::string_view Bytes)
{
	const TResult<FString> Text = FTextEncoding::Decode(
		{reinterpret_cast<const uint8*>(Bytes.data()), static_cast<int32>(Bytes.size())}, "a.txt");
	return Text ? *Text : Text.GetError();
}

TEST_CASE("Text reads the same in each encoding", "[files]")
{
	for (int32 Variant = 0; Variant < 8; ++Variant)
	{
		const FTextEncoding Encoding{(Variant & 1) != 0, (Variant & 3) == 3, (Variant & 4) != 0};
		for (const FStringView Text : {"Key=Grüß 世界 😀 \uFFFD\r\n", "1", "{}"})
		{
			FTextEncoding Found;
			CHECK_TEXT(*FTextEncoding::Decode(Encoding.Encode(Text), "", &Found), Text);
			CHECK(Found == Encoding);
		}
	}
	CHECK_TEXT(DecodeOrError(""), "");
}

TEST_CASE("Invalid text is refused with its line and column", "[files]")
{
	CHECK_CONTAINS(DecodeOrError("the first line\né\xE9 and more"), "a.txt:2:2: the byte 0xE9 is not valid UTF-8");
	CHECK_CONTAINS(DecodeOrError("one\r\ntwo\rthree\r\xE9"), "a.txt:4:1: the byte 0xE9");
	CHECK_CONTAINS(DecodeOrError("\xC0\xAF"), "a.txt:1:1: the byte 0xC0");
	CHECK_CONTAINS(DecodeOrError("some text\0and some more"sv), "a.txt:1:10: a null character");
	CHECK_CONTAINS(DecodeOrError("\xFF\xFEx\0\0\xD8x\0"sv), "a.txt:1:2: half of a UTF-16 pair");
	CHECK_CONTAINS(DecodeOrError("\xFF\xFEx\0y"sv), "a.txt:1:2: the file ends in the middle");
}

TEST_CASE_METHOD(FScratchDirectory, "A save that fails leaves the old file and nothing else", "[files][hazard-44]")
{
	const FString Path = Write("Save.txt", "old");
	SECTION("when the disk takes no more")
	{
		rlimit Earlier = {};
		getrlimit(RLIMIT_FSIZE, &Earlier);
		const rlimit Small = {1000, Earlier.rlim_max};
		setrlimit(RLIMIT_FSIZE, &Small);
		const FStatus Status = FFileHelper::SaveTextAtomically(Path, FString::ChrN(5000, 'x'));
		setrlimit(RLIMIT_FSIZE, &Earlier);
		CHECK_CONTAINS(Status.GetError(), "Save.txt");
		CHECK_CONTAINS(Status.GetError(), "cannot write: File too large");
	}
	SECTION("when the bytes do not reach the disk")
	{
		const TGuardValue Failing(GSyncError, EIO);
		CHECK_CONTAINS(FFileHelper::SaveTextAtomically(Path, "new").GetError(), "cannot write: Input/output error");
		CHECK_FALSE(FFileHelper::SaveAtomically(Path, [](FArchive&) { return FStatus::Ok(); }));
	}
	SECTION("when it may not replace a file")
	{
		CHECK_FALSE(FFileHelper::SaveArrayToFile(
			TArray<uint8>{1}, *Path, nullptr, FILEWRITE_NoReplaceExisting | FILEWRITE_Silent));
	}
	SECTION("when the writer gives up halfway")
	{
		const auto WriteHalf = [&](FArchive& Archive)
		{
			FString Half = FString::ChrN(100'000, 'x');
			Archive << Half;
			CHECK(Read("Save.txt") == "old");
			return FStatus::Error("no");
		};
		CHECK_TEXT(FFileHelper::SaveAtomically(Path, WriteHalf).GetError(), "no");
	}
	SECTION("when the file is read-only")
	{
		fs::permissions(*Path, fs::perms::owner_read);
		CHECK_CONTAINS(FFileHelper::SaveTextAtomically(Path, "new").GetError(), "read-only");
	}
	SECTION("when the path cannot be a file")
	{
		CHECK_CONTAINS(FFileHelper::SaveTextAtomically(Root, "new").GetError(), "Is a directory");
		CHECK_CONTAINS(FFileHelper::SaveTextAtomically(Path / "Inner", "new").GetError(), "Not a directory");
	}
	CHECK(Read("Save.txt") == "old");
	CHECK(std::distance(fs::directory_iterator(*Root), {}) == 1);
}

TEST_CASE_METHOD(FScratchDirectory, "A save keeps permissions, and writes through a link", "[files][hazard-44]")
{
	const FString Target = Write("Real/Save.txt", "old");
	const fs::perms Mode = fs::perms::owner_all | fs::perms::group_read;
	fs::permissions(*Target, Mode);
	fs::create_symlink("Real/Save.txt", *(Root / "Link"));
	fs::create_symlink("Real/New.txt", *(Root / "Dangling"));

	Write("Link", "new");
	Write("Dangling", "made");
	CHECK(fs::is_symlink(*(Root / "Link")));
	CHECK(Read("Real/Save.txt") == "new");
	CHECK(Read("Real/New.txt") == "made");
	CHECK(fs::status(*Target).permissions() == Mode);
}

TEST_CASE_METHOD(FScratchDirectory, "File archives seek, append, and stop at the end", "[files]")
{
	const FString Path = Root / "Deep/Data.bin";
	TArray<int32> Numbers;
	Numbers.Init(7, 50'000);
	int32 Header = 0;
	TUniquePtr<FArchive> File(IFileManager::Get().CreateFileWriter(*Path));
	*File << Header << Numbers;
	File->Seek(0);
	*File << (Header = 5);
	CHECK(File->Close());
	CHECK(FFileHelper::SaveStringToFile(
		"ab", *Path, FFileHelper::EEncodingOptions::ForceUTF8, nullptr, FILEWRITE_Append));

	TArray<int32> ReadNumbers;
	File.Reset(IFileManager::Get().CreateFileReader(*Path));
	*File << (Header = 0) << ReadNumbers;
	CHECK((Header == 5 && ReadNumbers == Numbers && !File->IsError()));
	*File << Header;
	CHECK(Header == 0);
	CHECK_CONTAINS(File->GetErrorMessage(), "Data.bin: byte 200008: the data ends early");

	CHECK_CONTAINS(
		FFileHelper::ReadBytes(Path, 1000).GetError(), "Data.bin: the file is larger than the limit of 1000 bytes");
	CHECK_CONTAINS(FFileHelper::ReadText(Root / "None").GetError(), "None: cannot read: No such file");
	CHECK(FFileHelper::ReadBytes(Write("Empty", ""))->IsEmpty());
}

TEST_CASE_METHOD(FScratchDirectory, "Files are listed in order, and deleting a tree spares what it links to", "[files]")
{
	IFileManager& Files = IFileManager::Get();
	Write("Kept/c.ini", "c");
	CHECK(Files.Copy(*(Root / "Tree/b.ini"), *Write("Tree/Sub/a.txt", "1\r\n\n2\n")) == COPY_OK);
	CHECK(Files.Move(*(Root / "Tree/Sub/a.ini"), *(Root / "Tree/Sub/a.txt")));
	fs::create_directory_symlink("../Kept", *(Root / "Tree/Link"));

	TArray<FString> Found;
	Files.FindFilesRecursive(Found, *(Root / "Tree"), "*.ini", true, false);
	CHECK(Found == TArray<FString>{Root / "Tree/Sub/a.ini", Root / "Tree/b.ini"});
	CHECK(FFileHelper::LoadFileToStringArray(Found, *(Root / "Tree/b.ini")));
	CHECK(Found == TArray<FString>{"1", "", "2"});

	CHECK_FALSE(Files.DeleteDirectory(*(Root / "Tree")));
	CHECK(Files.DeleteDirectory(*(Root / "Tree"), true, true));
	CHECK(Read("Kept/c.ini") == "c");
}

TEST_CASE_METHOD(FScratchDirectory, "A move, copy or delete that is refused loses neither file", "[files]")
{
	IFileManager& Files = IFileManager::Get();
	IPlatformFile& Platform = FPlatformFileManager::Get().GetPlatformFile();
	const FString Source = Write("Source.txt", "source");
	const FString Other = Write("Other.txt", "other");
	const FString Locked = Write("Locked.txt", "locked");
	fs::permissions(*Locked, fs::perms::owner_read);

	CHECK_FALSE(Files.Move(*Other, *Source, false));
	CHECK_FALSE(Platform.MoveFile(*Other, *Source));
	CHECK_FALSE(Files.Move(*Locked, *Source));
	CHECK_FALSE(Files.Move(*Other, *(Root / "Absent.txt")));
	CHECK(Files.Copy(*Other, *Source, false) == COPY_Fail);
	CHECK(Files.Copy(*Other, *Root) == COPY_Fail);
	CHECK(Files.Copy(*Source, *Source) == COPY_OK);
	CHECK_FALSE(Platform.DeleteFile(*Locked));
	CHECK_FALSE(Platform.DeleteDirectory(*Root));
	CHECK_FALSE(Platform.DeleteDirectoryRecursively(*Source));

	CHECK(Read("Source.txt") + Read("Other.txt") + Read("Locked.txt") == "sourceotherlocked");
	CHECK(Files.Move(*Locked, *Source, true, true));
	CHECK(Read("Locked.txt") == "source");
}

TEST_CASE_METHOD(FScratchDirectory, "Lines and bytes are saved, found and loaded again", "[files]")
{
	const FString Path = Root / "Lines.txt";
	REQUIRE(FFileHelper::SaveStringArrayToFile({"one", "", "three"}, *Path));
	Write("Other.bin", "");
	TArray<FString> Found;
	TArray<uint8> Bytes;

	CHECK(Read("Lines.txt") == "one\n\nthree\n");
	CHECK(FFileHelper::LoadFileToStringArrayWithPredicate(
		Found, *Path, [](const FString& Line) { return !Line.IsEmpty(); }));
	CHECK(Found == TArray<FString>{"one", "three"});
	CHECK((FFileHelper::LoadFileToArray(Bytes, *Path) && Bytes.Num() == 11));
	CHECK((!FFileHelper::LoadFileToArray(Bytes, *(Root / "Absent")) && Bytes.Num() == 11));

	Found.Reset();
	IFileManager::Get().FindFiles(Found, *Root, ".txt");
	CHECK(Found == TArray<FString>{"Lines.txt"});

	const FDateTime Then(2020, 2, 29, 12, 30, 0, 500);
	CHECK(IFileManager::Get().SetTimeStamp(*Path, Then));
	CHECK(IFileManager::Get().GetTimeStamp(*Path) == Then);
}

TEST_CASE("FParse takes names, GUIDs, flags, words and hexadecimal numbers", "[files]")
{
	const TCHAR* Stream = " first_1,\"a \\\"b\\\"\" Name=Door_2 On=yes Id=00000001000000020000000300000004";
	FName Name;
	FGuid Id;
	bool bOn = false;
	FString Word;
	FString Quoted;
	int32 Length = 0;

	CHECK((FParse::Value(Stream, "Name=", Name) && Name == "Door_2"));
	CHECK((FParse::Value(Stream, "Id=", Id) && Id == FGuid(1, 2, 3, 4)));
	CHECK((FParse::Bool(Stream, "On=", bOn) && bOn));
	CHECK((FParse::AlnumToken(Stream, Word) && Word == "first_1"));
	CHECK((FParse::QuotedString(Stream + 1, Quoted, &Length) && Quoted == "a \"b\"" && Length == 9));
	CHECK(FParse::HexNumber64("1234aBcD5678") == 0x1234ABCD5678);
}

TEST_CASE("Paths split, join and collapse as text", "[files]")
{
	CHECK_TEXT(FPaths::GetBaseFilename("a.b/Cave.map.json"), "Cave.map");
	CHECK_TEXT(FPaths::GetExtension("a.b/Cave"), "");
	CHECK_TEXT(FPaths::GetPath("a\\b/c"), "a\\b");
	CHECK_TEXT(FPaths::ChangeExtension("a.json", "bin"), "a.bin");
	CHECK_TEXT(FPaths::Combine("a/", FString("b"), "c"), "a/b/c");
	CHECK_TEXT(FPaths::ConvertRelativePathToFull("/a/b", "../c/./d/"), "/a/c/d/");
	CHECK(FPaths::IsUnderDirectory("/a/b/c", "/a/b"));
	CHECK_FALSE(FPaths::IsUnderDirectory("/a/b/../bc", "/a/b"));

	FString Path = "/a/b/c.txt";
	CHECK((FPaths::MakePathRelativeTo(Path, "/a/x/") && Path == "../b/c.txt"));
	CHECK_FALSE(FPaths::CollapseRelativeDirectories(Path));

	FPaths::SetProjectFilePath("/games/Boot/Boot.uproject");
	CHECK_TEXT(FPaths::ProjectContentDir(), "/games/Boot/Content/");
	FPaths::SetProjectFilePath("");
	CHECK_TEXT(FPaths::ProjectDir(), FPlatformProcess::GetCurrentWorkingDirectory() / "");
}

TEST_CASE("The command line keeps each argument exact, and FParse finds values in it", "[files]")
{
	const char* const Arguments[] = {
		"game", "Map?x=1", "-MaxFrames=1", "-frames=12", "-Cmds=say \"hi\" Seed=3 C:\\", "", "--Help", "-Bad=12x"};
	FCommandLine::Set(8, Arguments);
	CHECK(FCommandLine::GetArguments()
		== TArray<FString>{Arguments[1], Arguments[2], Arguments[3], Arguments[4], "", Arguments[6], Arguments[7]});

	int32 Number = 0;
	FString Text;
	CHECK((FParse::Value(FCommandLine::Get(), "Frames=", Number) && Number == 12));
	CHECK((FParse::Value(FCommandLine::Get(), "-Cmds=", Text) && Text == "say \"hi\" Seed=3 C:\\"));
	CHECK_FALSE(FParse::Value(FCommandLine::Get(), "Seed=", Number));
	CHECK_FALSE(FParse::Value(FCommandLine::Get(), "Bad=", Number));
	CHECK(FParse::Param(FCommandLine::Get(), "help"));
	CHECK_FALSE(FParse::Param(FCommandLine::Get(), "Hel"));
	FCommandLine::Set("");

	const TCHAR* Stream = " open \"a|b\" | quit // now\r\nnext";
	CHECK_FALSE(FParse::Command(&Stream, "op"));
	CHECK(FParse::Command(&Stream, "OPEN"));
	for (const char* Expected : {"\"a|b\" ", " quit ", "next"})
	{
		CHECK((FParse::Line(&Stream, Text) && Text == Expected));
	}
	CHECK_FALSE(FParse::Line(&Stream, Text));
}

TEST_CASE_METHOD(
	FScratchDirectory, "An INI file past the limits is refused, and a flood of bad lines is cut short", "[ini]")
{
	CHECK_CONTAINS(FIniDocument::Load(Write("Long.ini", FString::ChrN(FIniDocument::MaxLines + 1, '\n'))).GetError(),
		"more than 1000000 lines");
	fs::resize_file(*(Root / "Long.ini"), FIniDocument::MaxFileBytes + 1);
	CHECK_CONTAINS(FIniDocument::Load(Root / "Long.ini").GetError(), "larger than the limit");

	const FIniDocument Flood("A=1\n[S]\n@A=B\n" + FString::ChrN(500, 'x').Replace("x", "x\n"), "a.ini");
	CHECK(Flood.GetProblems().Num() == FIniDocument::MaxProblems + 1);
	CHECK_TEXT(Flood.GetProblems()[0], "a.ini:1: this key stands before any [Section]");
	CHECK_CONTAINS(Flood.GetProblems()[1], "a.ini:3: the operator '@' is not supported");
}

TEST_CASE("A key added to an INI file is not swallowed by its last line", "[ini]")
{
	const FIniEdit Edits[] = {{"S", "New", {FIniEntry("New", "1")}, false, {}}};
	for (const char* Text :
		{"[S]", "[S]\nA=(1,\\", "[S]\nA=1 \\\n", "[S]\nA=1 \\\n\n", "[T]\nA=1 \\", "[S", "[S]\nNew=(1,\\\n2)"})
	{
		FIniDocument Document(Text, "a.ini");
		REQUIRE(Document.Edit(Edits));
		CHECK_TEXT(Document.GetSections().Last().Name, "S");
		CHECK_TEXT(Document.GetSections().Last().Entries.Last().ToString(), "New=1");
	}
}
