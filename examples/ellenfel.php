<?php
// A Mastermind opponent for KöMaL I.468 that keeps its secret in a PHP session.
//
//     php -S localhost:8000 -t examples
//     fejtoro mastermind solve http://localhost:8000/ellenfel.php
//
// MM_SECRET fixes the secret. MM_SCORING is classic, per-guess-digit or per-secret-digit; the last
// is the default here, because it gives the answers of the sheet's example.

declare(strict_types=1);

function misplaced(string $guess, string $secret, string $scoring): int
{
    $guessed = array_diff_assoc(str_split($guess), str_split($secret));
    $hidden = array_diff_assoc(str_split($secret), str_split($guess));
    return match ($scoring) {
        'classic' => pairs(implode($guessed), implode($hidden)),
        'per-secret-digit' => count(array_intersect($hidden, str_split($guess))),
        'per-guess-digit' => count(array_intersect($guessed, str_split($secret))),
        default => refuse(500, 'ismeretlen MM_SCORING'),
    };
}

function pairs(string $guessed, string $hidden): int
{
    $pairs = 0;
    foreach (str_split('0123456789') as $digit) {
        $pairs += min(substr_count($guessed, $digit), substr_count($hidden, $digit));
    }
    return $pairs;
}

function setting(string $name, string $default): string
{
    $value = getenv($name);
    return $value === false || $value === '' ? $default : $value;
}

function is_code(string $text): bool
{
    return preg_match('/^[0-9]{4}\z/', $text) === 1;
}

function refuse(int $status, string $reason): never
{
    http_response_code($status);
    exit("HIBA: $reason");
}

session_start();
header('Content-Type: text/plain; charset=utf-8');
$operation = $_GET['muvelet'] ?? '';
$guess = $_GET['ertek'] ?? '';

if ($operation === 'kezdes') {
    $secret = setting('MM_SECRET', sprintf('%04d', random_int(0, 9999)));
    $_SESSION['secret'] = is_code($secret) ? $secret : refuse(500, 'az MM_SECRET négy számjegy legyen');
    exit('OK');
}
if ($operation !== 'kerdes' && $operation !== 'rakerdezes') {
    refuse(400, 'a muvelet kezdes, kerdes vagy rakerdezes lehet');
}
if (!is_string($guess) || !is_code($guess)) {
    refuse(400, 'az ertek négy számjegy legyen');
}
$secret = $_SESSION['secret'] ?? null;
if (!is_string($secret)) {
    refuse(409, 'nincs folyamatban játszma');
}
if ($operation === 'rakerdezes') {
    unset($_SESSION['secret']);
}
$exact = count(array_intersect_assoc(str_split($guess), str_split($secret)));
echo $exact, ' ', misplaced($guess, $secret, setting('MM_SCORING', 'per-secret-digit'));
