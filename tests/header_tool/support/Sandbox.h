#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

struct FZhtResult
{
	int Status = -1;
	std::string Output;
	std::string Errors;
};

/** An empty folder in which to write headers and run the real zht. It is removed with the object. */
class FSandbox
{
public:
	FSandbox();
	~FSandbox();
	FSandbox(const FSandbox&) = delete;
	FSandbox& operator=(const FSandbox&) = delete;

	void Write(const std::string& Name, std::string_view Text) const;

	/** Puts two lines before Body: the include guard and the generated include. */
	void WriteHeader(const std::string& Name, std::string_view Body) const;

	[[nodiscard]] std::string Read(const std::string& Name) const;
	void Remove(const std::string& Name) const;

	/** The contents of the files in and below a folder, by their paths from it. */
	[[nodiscard]] std::map<std::string, std::string> ReadFolder(const std::string& Name) const;

	/** Changes whenever the file is written, even with the same contents. */
	[[nodiscard]] long long GetWriteTime(const std::string& Name) const;

	/** Runs zht in the folder. */
	[[nodiscard]] FZhtResult Run(const std::vector<std::string>& Arguments) const;

	/** A file of the project itself, by its path from the root. */
	static std::string ReadProjectFile(const std::string& Name);
	static std::map<std::string, std::string> ReadProjectFolder(const std::string& Name);

private:
	std::string Folder;
};
