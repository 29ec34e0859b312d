# Model-written; not reviewed by a clinician.
name: Orchitis
synonyms: [Mumps orchitis, Viral orchitis, Acute orchitis]
icd10cm: N45.2
urgency: urgent
department: urology
summary: >-
  About a week after fever and parotid swelling, an unvaccinated adolescent or young man develops pain and swelling of
  one or both testes with high fever, headache and nausea. The testis is enlarged, firm and tender under red, edematous
  scrotal skin, with a normal lie and cremasteric reflex. There is no dysuria and urinalysis is normal. Doppler
  ultrasound shows increased testicular blood flow.
per_100k: 6
age: {newborn: 0, infant: 0.01, child: 0.15, teen: 0.9, young: 1, middle: 0.35, old: 0.2}
female_share: 0
only: {sex: M}
course: [days]
findings:
  scrotal_pain: 0.97
  scrotal_swelling: 0.92
  testicular_tenderness: 0.9
  scrotal_erythema: 0.58
  fever: 0.78
  parotid_swelling: 0.55
  unvaccinated: 0.45
  malaise: 0.52
  myalgia: 0.35
  headache: 0.32
  nausea: 0.28
  increased_testicular_flow: 0.85
  mumps_test: 0.52
  recent_viral_illness: 0.3
  dysuria: 0.07
  pyuria: 0.1
  absent_cremasteric_reflex: 0.04
settled_by: [Scrotal Doppler ultrasound, Mumps PCR or IgM]
treatments: [supportive]
